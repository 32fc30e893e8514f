"""SVG path data as PDF path operators."""

from __future__ import annotations

import cmath
import math
import re
from collections.abc import Iterator

_NUMBER = r"[\s,]*([-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?)"
_FLAG = r"[\s,]*([01])"
_COMMAND = re.compile(r"\s*([MLHVCSQTAZ])([^MLHVCSQTAZ]*)", re.IGNORECASE)
_ARGUMENTS = {
    letter: re.compile(_NUMBER * 3 + _FLAG * 2 + _NUMBER * 2 if letter == "A" else _NUMBER * count)
    for letter, count in {"M": 2, "L": 2, "H": 1, "V": 1, "C": 6, "S": 4, "Q": 4, "T": 2, "A": 7}.items()
}


def path_operators(data: str) -> str:
    """Raises ValueError if the data are malformed. Points are complex numbers throughout."""
    code = []
    here = start = control = 0j
    previous = ""
    for letter, numbers in _commands(data):
        kind, origin = letter.upper(), here if letter.islower() else 0j
        pairs = numbers[-2:] if kind == "A" else numbers
        points = [origin + complex(x, y) for x, y in zip(pairs[::2], pairs[1::2], strict=False)]
        if kind in "HV":
            points = [
                complex(origin.real + numbers[0], here.imag)
                if kind == "H"
                else complex(here.real, origin.imag + numbers[0])
            ]
        elif kind in "ST":
            continues = previous in (("C", "S") if kind == "S" else ("Q", "T"))
            points.insert(0, 2 * here - control if continues else here)
        end = points[-1] if points else start
        code += _segment(kind, here, points, numbers)
        control = points[-2] if len(points) > 1 else end
        here, start, previous = end, end if kind == "M" else start, kind
    return " ".join(code)


def _commands(data: str) -> Iterator[tuple[str, list[float]]]:
    """One for each set of arguments, as a command may be followed by several."""
    if not data.lstrip().startswith(("M", "m")):
        raise ValueError(data)
    for letter, arguments in _COMMAND.findall(data):
        position, arguments = 0, arguments.rstrip()
        if letter in "Zz":
            yield letter, []
            continue
        while position < len(arguments):
            if not (match := _ARGUMENTS[letter.upper()].match(arguments, position)):
                raise ValueError(arguments)
            yield letter, [float(number) for number in match.groups()]
            position, letter = match.end(), {"M": "L", "m": "l"}.get(letter, letter)


def _segment(kind: str, here: complex, points: list[complex], numbers: list[float]) -> list[str]:
    if kind == "Z":
        return ["h"]
    if kind == "A":
        return _arc(here, points[0], *numbers[:5])
    if kind in "QT":
        control, end = points
        points = [(here + 2 * control) / 3, (end + 2 * control) / 3, end]
    return [_operator(points, "m" if kind == "M" else "l" if len(points) == 1 else "c")]


def _arc(
    start: complex, end: complex, rx: float, ry: float, tilt: float, large: float, sweep: float
) -> list[str]:
    """Worked out on a unit circle, which is then stretched and tilted into the ellipse."""
    if start == end or not rx or not ry:
        return [_operator([end], "l")]
    turn = cmath.rect(1, math.radians(tilt))
    half = (start - end) / 2 / turn
    half = complex(half.real / abs(rx), half.imag / abs(ry))
    growth = max(1, abs(half))  # Radii too small to span the chord are scaled up.
    half /= growth
    centre = (-1j if large != sweep else 1j) * half * math.sqrt(max(0, 1 / abs(half) ** 2 - 1))
    first, last = half - centre, -half - centre
    angle = cmath.phase(last / first) % math.tau - (0 if sweep else math.tau)
    pieces = max(1, math.ceil(abs(angle) / (math.pi / 2) - 1e-9))
    step, handle = cmath.rect(1, angle / pieces), 4j / 3 * math.tan(angle / pieces / 4)

    def placed(point: complex) -> complex:
        point = (point + centre) * growth
        return (start + end) / 2 + turn * complex(point.real * abs(rx), point.imag * abs(ry))

    corners = [first * step**index for index in range(pieces)]
    curves = ([corner * (1 + handle), corner * step * (1 - handle), corner * step] for corner in corners)
    return [_operator([placed(point) for point in curve], "c") for curve in curves]


def _operator(points: list[complex], name: str) -> str:
    if not all(abs(point) < 1e7 for point in points):
        raise ValueError(points)
    return " ".join(f"{point.real:.3f} {point.imag:.3f}" for point in points) + f" {name}"
