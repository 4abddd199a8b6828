"""The ways in which one line that does not parse may have been meant."""

from __future__ import annotations

import keyword
import re
from typing import Iterator, Sequence

from .spelling import nearest

_TOKEN = re.compile(r"""[A-Za-z]{0,2}(?:"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*')|#.*|\w+(?:\.\d+)?|[-+*/%<>=!&|]+|\S""")
_OPENS_A_BLOCK = re.compile(r"\s*(if|elif|else|for|while|def|class|try|except|finally|with)\b")
_CLOSERS = {"(": ")", "[": "]", "{": "}"}
_OPENERS = {closer: opener for opener, closer in _CLOSERS.items()}
# What a word processor, a phone or an Arabic keyboard puts in place of Python's own characters.
_PLAIN = str.maketrans(
    {
        **dict.fromkeys("\u201c\u201d\u201e\u00ab\u00bb\u2033", '"'),
        **dict.fromkeys("\u2018\u2019\u00b4`\u2032", "'"),
        **dict.fromkeys("\u00a0\u202f\u2009\u2003\u2002\u3000", " "),
        **dict.fromkeys("\u200b\u200e\u200f\ufeff\u00ad", ""),
        **dict.fromkeys("\u2013\u2014\u2212", "-"),
        **dict(zip("\u00d7\u00f7\u060c\uff0c\uff1a\uff08\uff09\u2190", "*/,,:()=")),
        **{"\u2264": "<=", "\u2265": ">=", "\u2260": "!=", "\u00b2": "**2"},
    }
)
# Signs and words of the algorithms of class, or of another language.
_SIGNS = {"=<": "<=", "=>": ">=", "<>": "!=", "=!": "!=", "===": "==", "&&": " and ", "||": " or ", "!": "not "}
_SIGNS.update({"++": " += 1", "--": " -= 1", "mod": "%", "div": "//", "et": "and", "ou": "or", "elseif": "elif"})


class Line:
    def __init__(self, text: str) -> None:
        self.text = text
        self.tokens = [token for token in _TOKEN.finditer(text) if not token[0].startswith("#")]
        self.end = self.tokens[-1].end() if self.tokens else 0
        self.margin = text[: len(text) - len(text.lstrip(" \t"))]

    def put(self, start: int, end: int, new: str) -> str:
        return self.text[:start] + new + self.text[end:]

    def opens_a_block(self) -> bool:
        return self.text[: self.end].endswith(":")

    def unmatched(self) -> list[re.Match[str]]:
        """The brackets that have no partner on this line."""
        left: list[re.Match[str]] = []
        for token in self.tokens:
            if token[0] in _OPENERS and left and left[-1][0] == _OPENERS[token[0]]:
                left.pop()
            elif token[0] in _OPENERS or token[0] in _CLOSERS:
                left.append(token)
        return left


def plain(text: str) -> str:
    """Without typographic characters, except inside a string."""
    strings = [token.span() for token in _TOKEN.finditer(text) if len(token[0]) > 1 and token[0][-1] in "\"'"]
    return "".join(c if any(a < at < b for a, b in strings) else c.translate(_PLAIN) for at, c in enumerate(text))


def readings(line: Line) -> Iterator[tuple[str, str]]:
    """Each genre of slip with the line as it would be without it, the most evident first."""
    yield "character", plain(line.text)
    yield "character", line.text.translate(_PLAIN)
    yield from (("quote", text) for text in _quotes(line))
    yield from (("bracket", text) for text in _brackets(line))
    if _OPENS_A_BLOCK.match(line.text) and not line.opens_a_block():
        yield "colon", line.put(line.end - line.text[: line.end].endswith((";", ",", ".")), line.end, ":")
    lone = [token for token in line.tokens if token[0] in ("=", "=-")]
    yield from (("equals", line.put(token.start(), token.start(), "=")) for token in lone)
    yield "equals", _doubled(line, lone)
    yield "sign", re.sub(r"\belse +(?:if\b *|(?=[^:\s]))", "elif ", line.text, count=1)
    for token in line.tokens:
        if token[0].lower() in _SIGNS:
            yield "sign", line.put(*token.span(), _SIGNS[token[0].lower()])
        elif token[0].isidentifier() and not keyword.iskeyword(token[0]):
            yield from (("name", line.put(*token.span(), word)) for word in nearest(token[0], keyword.kwlist))
    yield "sign", re.sub(r"([<>=!+*/-]) +=", r"\1=", line.text, count=1)
    for factor in re.finditer(r"(?<![\w.])\d+(?=[A-Za-z_])", line.text[: line.end]):  # `4a`, as in algebra
        yield "sign", line.put(factor.end(), factor.end(), "*")
    yield "bracket", re.sub(r"^(\s*print) +([^(\s].*)", r"\1(\2)", line.text[: line.end])
    if _OPENS_A_BLOCK.match(line.text):  # a block on the header's own line
        yield from (("colon", line.put(token.end(), token.end(), ":")) for token in line.tokens[:-1])
    elif line.opens_a_block():
        yield "colon", line.put(line.end - 1, line.end, "")
    for first, second in zip(line.tokens, line.tokens[1:]):
        if all(re.match(r"""[\w"']""", it[0]) and not keyword.iskeyword(it[0]) for it in (first, second)):
            yield "sign", line.put(first.end(), first.end(), ",")


def _doubled(line: Line, signs: Sequence[re.Match[str]]) -> str:
    text = line.text
    for sign in reversed(signs):
        text = text[: sign.start()] + "=" + text[sign.start() :]
    return text


def _quotes(line: Line) -> Iterator[str]:
    text = line.text.rstrip()
    if not any(token[0] in "\"'" for token in line.tokens):
        return
    places = [found.start() for found in re.finditer("[\"']", text)]
    for first, last in zip(places, places[2:]):  # an apostrophe inside a text
        yield f'{text[:first]}"{text[first + 1 : last]}"{text[last + 1 :]}'
    for at in places:  # opened with one kind and closed with the other
        yield line.put(at, at + 1, "'" if text[at] == '"' else '"')
    for quote in dict.fromkeys(text[at] for at in places):
        ends = [found.start() for found in re.finditer(r"[),\]+*.:]| (?:if|else|and|or|for)\b|$", text)]
        starts = [found.end() for found in re.finditer(r"[(\[,=+] *|\b(?:if|else|in|return) +", text)]
        ends.sort(key=lambda at: text[at : at + 1] in (":", "."))  # those are as often inside the text
        yield from (line.put(at, at, quote) for at in ends + starts[::-1])


def _brackets(line: Line) -> Iterator[str]:
    left = line.unmatched()
    if left and all(token[0] in _CLOSERS for token in left):
        end = line.end - line.opens_a_block()
        yield line.put(end, end, "".join(_CLOSERS[token[0]] for token in reversed(left)))
    for first, second in zip(left, left[1:]):
        if first[0] in _CLOSERS and second[0] in _OPENERS:
            yield line.put(*second.span(), _CLOSERS[first[0]])
            yield line.put(*first.span(), _OPENERS[second[0]])
    for token in left[::-1]:
        if token[0] in _CLOSERS:
            places = [it.end() for it in line.tokens if it.end() > token.start()]
            yield from (line.put(at, at, _CLOSERS[token[0]]) for at in places)
        else:
            yield line.put(*token.span(), "")
            for before in reversed([it for it in line.tokens if it.start() <= token.start()]):
                yield line.put(before.start(), before.start(), _OPENERS[token[0]])
    yield from (line.put(*token.span(), "") for token in left if token[0] in _CLOSERS)
