from lampsite.middleware import Handler


def count_page_views(get_response: Handler) -> Handler:
    return get_response
