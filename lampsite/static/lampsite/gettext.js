// Messages in the site's language. `django` is the catalogue that lampsite/core/catalogue.py serves.

/** @type {(sentence: string, parts?: object) => string} */
export const gettext = (sentence, parts = {}) =>
  django.interpolate(django.gettext(sentence), parts, true);

/** @type {(one: string, many: string, count: number, parts?: object) => string} */
export const ngettext = (one, many, count, parts) =>
  django.interpolate(django.ngettext(one, many, count), { count, ...parts }, true);
