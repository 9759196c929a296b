"""Reading a page and sending its forms, as a browser without JavaScript would."""

from bs4 import BeautifulSoup


def parse(html):
    return BeautifulSoup(html, "html.parser")


def buttons_in(element):
    """Those that send a form."""
    return element.select('button:not([type="button"], [disabled], [hidden])')


def fields_sent(button, inputs, typed=""):
    fields = {}
    for field in inputs:
        kind = field.get("type", "text")
        if kind not in ("radio", "checkbox") or field.has_attr("checked"):
            fields[field["name"]] = typed if kind == "text" else field.get("value", "")
    if button.has_attr("name"):
        fields[button["name"]] = button.get("value", "")
    return fields


class Tab:
    def __init__(self, client, path):
        self.client, self.path = client, path
        self._show(client.get(path))

    @property
    def marks(self):
        return self.page.select_one('input[name="marks"]')["value"]

    @property
    def is_solved(self):
        return self.page.select_one("[data-game]").has_attr("data-solved")

    def press(self, button, typed=""):
        """A button, or the selector of one."""
        button = self.page.select_one(button) if isinstance(button, str) else button
        form = self._form_of(button)
        inputs = [one for one in self.page.select("input[name]") if self._form_of(one) is form]
        assert form["method"] == "post"
        address = (form.get("action") or self.path).partition("#")[0]
        self._show(self.client.post(address, fields_sent(button, inputs, typed)))

    def _form_of(self, control):
        if control.has_attr("form"):
            return self.page.find("form", id=control["form"])
        return control.find_parent("form")

    def _show(self, response):
        assert response.status_code == 200, response.text
        assert not response.cookies
        self.page = parse(response.text)
