"""One module for each part of the product that other programs rely on."""

LIMIT = " at most:"


def at_most(subject, words):
    return " ".join([subject + LIMIT, *sorted(set(words))])
