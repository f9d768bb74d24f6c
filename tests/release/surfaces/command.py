"""Commands, flags and arguments, as the command's own help lists them."""

import re
import subprocess

from . import at_most

SUBCOMMANDS = re.compile(r"^Commands:\n((?:  .*\n)+)", re.MULTILINE)
FLAG = re.compile(r" +(?:(-\w), )?(--[\w-]+)( <[^>]+>)?")
ARGUMENT = re.compile(r"  [<\[][A-Z_]+[>\]](\.\.\.)?")


def help_of(program):
    return lambda words: subprocess.check_output([program, *words, "-h"], encoding="utf-8")


def promises(show_help, words=()):
    name, text = " ".join(["clarigate", *words]), show_help(words)
    yield from needs(name, text)
    position = 0
    # A description that is wrapped goes on in a line with a deep indent.
    for line in re.sub(r"\n {8,}", " ", text).splitlines():
        if flag := FLAG.match(line):
            short, long, value = flag.groups()
            subject = f"{name} {long}"
            yield f"{subject} takes {'a value' if value else 'no value'}"
            if short:
                yield f"{subject} is also {short}"
            yield from values(subject, line)
        elif argument := ARGUMENT.match(line):
            position += 1
            subject = f"{name} argument {position}"
            yield f"{subject} exists"
            if argument[1]:
                yield f"{subject} may be repeated"
            yield from values(subject, line)
    for listing in SUBCOMMANDS.findall(text):
        for word in re.findall(r"^  (?!help\b)([\w-]+)", listing, re.MULTILINE):
            yield from promises(show_help, (*words, word))


def needs(name, text):
    """The usage line shows what is required outside square brackets."""
    usage = re.sub(r"\[.*?\]", "", re.search(r"^Usage: (.*)", text, re.MULTILINE)[1])
    flags = re.findall(r"--[\w-]+", usage)
    count = re.sub(r"--[\w-]+ <", "", usage).count("<")
    yield at_most(f"{name} needs", [*flags, *(f"argument-{n + 1}" for n in range(count))])


def values(subject, line):
    # A default of several words is a description, whose wording may change.
    for default in re.findall(r"\[default: ([^\s\]]+)\]", line):
        yield f"{subject} defaults to {default}"
    for listing in re.findall(r"\[possible values: (.*?)\]", line):
        yield from (f"{subject} may be {value}" for value in listing.split(", "))
