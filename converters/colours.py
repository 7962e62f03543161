"""CSS colours, as links spell them, in the one form that documents use."""

from __future__ import annotations

import cmath
import colorsys
import math
import re
from functools import lru_cache

_NAMED = """
aliceblue=f0f8ff antiquewhite=faebd7 aqua=00ffff aquamarine=7fffd4 azure=f0ffff beige=f5f5dc bisque=ffe4c4
black=000000 blanchedalmond=ffebcd blue=0000ff blueviolet=8a2be2 brown=a52a2a burlywood=deb887 cadetblue=5f9ea0
chartreuse=7fff00 chocolate=d2691e coral=ff7f50 cornflowerblue=6495ed cornsilk=fff8dc crimson=dc143c cyan=00ffff
darkblue=00008b darkcyan=008b8b darkgoldenrod=b8860b darkgray=a9a9a9 darkgreen=006400 darkgrey=a9a9a9 darkkhaki=bdb76b
darkmagenta=8b008b darkolivegreen=556b2f darkorange=ff8c00 darkorchid=9932cc darkred=8b0000 darksalmon=e9967a
darkseagreen=8fbc8f darkslateblue=483d8b darkslategray=2f4f4f darkslategrey=2f4f4f darkturquoise=00ced1
darkviolet=9400d3 deeppink=ff1493 deepskyblue=00bfff dimgray=696969 dimgrey=696969 dodgerblue=1e90ff firebrick=b22222
floralwhite=fffaf0 forestgreen=228b22 fuchsia=ff00ff gainsboro=dcdcdc ghostwhite=f8f8ff gold=ffd700 goldenrod=daa520
gray=808080 green=008000 greenyellow=adff2f grey=808080 honeydew=f0fff0 hotpink=ff69b4 indianred=cd5c5c indigo=4b0082
ivory=fffff0 khaki=f0e68c lavender=e6e6fa lavenderblush=fff0f5 lawngreen=7cfc00 lemonchiffon=fffacd lightblue=add8e6
lightcoral=f08080 lightcyan=e0ffff lightgoldenrodyellow=fafad2 lightgray=d3d3d3 lightgreen=90ee90 lightgrey=d3d3d3
lightpink=ffb6c1 lightsalmon=ffa07a lightseagreen=20b2aa lightskyblue=87cefa lightslategray=778899
lightslategrey=778899 lightsteelblue=b0c4de lightyellow=ffffe0 lime=00ff00 limegreen=32cd32 linen=faf0e6
magenta=ff00ff maroon=800000 mediumaquamarine=66cdaa mediumblue=0000cd mediumorchid=ba55d3 mediumpurple=9370db
mediumseagreen=3cb371 mediumslateblue=7b68ee mediumspringgreen=00fa9a mediumturquoise=48d1cc mediumvioletred=c71585
midnightblue=191970 mintcream=f5fffa mistyrose=ffe4e1 moccasin=ffe4b5 navajowhite=ffdead navy=000080 oldlace=fdf5e6
olive=808000 olivedrab=6b8e23 orange=ffa500 orangered=ff4500 orchid=da70d6 palegoldenrod=eee8aa palegreen=98fb98
paleturquoise=afeeee palevioletred=db7093 papayawhip=ffefd5 peachpuff=ffdab9 peru=cd853f pink=ffc0cb plum=dda0dd
powderblue=b0e0e6 purple=800080 rebeccapurple=663399 red=ff0000 rosybrown=bc8f8f royalblue=4169e1 saddlebrown=8b4513
salmon=fa8072 sandybrown=f4a460 seagreen=2e8b57 seashell=fff5ee sienna=a0522d silver=c0c0c0 skyblue=87ceeb
slateblue=6a5acd slategray=708090 slategrey=708090 snow=fffafa springgreen=00ff7f steelblue=4682b4 tan=d2b48c
teal=008080 thistle=d8bfd8 tomato=ff6347 turquoise=40e0d0 violet=ee82ee wheat=f5deb3 white=ffffff whitesmoke=f5f5f5
yellow=ffff00 yellowgreen=9acd32
"""
_HEX = re.compile(r"#([0-9a-f]{3,4}|[0-9a-f]{6}|[0-9a-f]{8})")
_FUNCTION = re.compile(r"([a-z-]+?)(?:(?<=rgb|hsl)a)?\((.*?)\)?")
_UNNAMED = (128, 128, 128)
"""What a colour function that is not known here paints: its mark must not vanish."""
_LONGEST = 80


def parse_colour(value: object, default: str | None = None) -> str | None:
    """`#rrggbb`, or `#rrggbbaa` if it is not opaque; `None` if it paints nothing; `default` if it is no colour."""
    if not isinstance(value, str) or len(value) > _LONGEST:
        return default
    parts = _parse(value)
    return default if parts is None else from_channels(*parts)


def channels(colour: str) -> tuple[int, int, int, int]:
    """Red, green, blue and alpha of a document's colour, each from 0 to 255."""
    return (int(colour[1:3], 16), int(colour[3:5], 16), int(colour[5:7], 16), int(colour[7:9] or "ff", 16))


def from_channels(red: float, green: float, blue: float, alpha: float = 255) -> str | None:
    """The document's spelling of a colour; `None` if it is wholly transparent."""
    digits = "".join(f"{round(min(255, max(0, part))):02x}" for part in (red, green, blue, alpha))
    return None if digits[6:] == "00" else "#" + (digits[:6] if digits[6:] == "ff" else digits)


def faded(colour: str | None, opacity: float) -> str | None:
    """The colour with its alpha multiplied by `opacity`."""
    if colour is None or opacity >= 1:
        return colour
    red, green, blue, alpha = channels(colour)
    return from_channels(red, green, blue, alpha * opacity)


def on_white(colour: str) -> str:
    """The opaque colour that is seen when this one is painted on white."""
    *parts, alpha = channels(colour)
    return "#" + "".join(f"{round(255 - (255 - part) * alpha / 255):02x}" for part in parts)


@lru_cache(maxsize=1024)
def _parse(value: str) -> tuple[float, ...] | None:
    text = value.strip().lower()
    if text in ("none", "transparent"):
        return (0, 0, 0, 0)
    if text.isalpha():
        named = re.search(rf"\s{text}=(\w+)", _NAMED)
        text = f"#{named[1]}" if named else ""
    if found := _HEX.fullmatch(text):
        digits = found[1] if len(found[1]) > 4 else "".join(digit * 2 for digit in found[1])
        return tuple(bytes.fromhex(digits))
    if found := _FUNCTION.fullmatch(text):
        try:
            return _function(found[1], re.split(r"[\s,/]+", found[2].strip()))
        except (ValueError, OverflowError):
            return None
    return None


def _function(name: str, words: list[str]) -> tuple[float, ...]:
    def number(word: str, whole: float) -> float:
        return float(word[:-1]) * whole / 100 if word.endswith("%") else float(word)

    if name not in ("rgb", "hsl", "oklab", "oklch"):
        return _UNNAMED
    first, second, third, alpha = words if len(words) == 4 else (*words, "1")
    if name == "rgb":
        parts = [number(word, 255) for word in (first, second, third)]
    elif name == "oklab":
        parts = _from_oklab(number(first, 1), number(second, 0.4), number(third, 0.4))
    elif name == "oklch":
        plane = cmath.rect(number(second, 0.4), math.radians(float(third.removesuffix("deg"))))
        parts = _from_oklab(number(first, 1), plane.real, plane.imag)
    else:
        hue = float(first.removesuffix("deg")) / 360 % 1
        parts = [255 * part for part in colorsys.hls_to_rgb(hue, number(third, 100) / 100, number(second, 100) / 100)]
    return tuple(round(part) for part in (*parts, 255 * number(alpha, 1)))


def _from_oklab(light: float, a: float, b: float) -> list[float]:
    """Red, green and blue by the matrices that define the Oklab space."""
    cones = [(light + x * a + y * b) ** 3 for x, y in ((0.39634, 0.21580), (-0.10556, -0.06385), (-0.08948, -1.29149))]
    rows = ((4.07674, -3.30771, 0.23097), (-1.26844, 2.60976, -0.34132), (-0.00420, -0.70342, 1.70761))
    linear = (sum(factor * cone for factor, cone in zip(row, cones, strict=True)) for row in rows)
    return [255 * (12.92 * part if part <= 0.0031308 else 1.055 * part ** (1 / 2.4) - 0.055) for part in linear]
