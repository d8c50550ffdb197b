"""gettext's calls, for every sentence that a person reads. `words/language.py` picks the language.

A sentence goes through whole, with named fields: `_("{name} wins!").format(name=name)`.
"""

from gettext import NullTranslations

_language = NullTranslations()


def install(language: NullTranslations) -> None:
    global _language
    _language = language


def installed() -> NullTranslations:
    """Whatever keeps a translated sentence must keep it under this."""
    return _language


def _(sentence: str) -> str:
    return _language.gettext(sentence)


def ngettext(one: str, many: str, count: int) -> str:
    return _language.ngettext(one, many, count)


def pgettext(context: str, sentence: str) -> str:
    """For a word that is spelled like another, such as a pattern's name."""
    return _language.pgettext(context, sentence)


def N_(sentence: str) -> str:
    """Marks a sentence in a table for translating. Whoever shows it calls `_` then."""
    return sentence
