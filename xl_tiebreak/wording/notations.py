"""What is said about cells that can be read in more than one way."""

from . import Texts

TEXTS: Texts = {
    "about-notation": "What cells with two meanings mean here, as a warning advises",
    "x-as-absent": "An X without an opponent was counted as an absence, here and in any other cell. If it is a win by forfeit, state notation=x-forfeit, and otherwise notation=x-absent.",
    "f-as-forfeit": "An F without an opponent was counted as a loss by forfeit, here and in any other cell. If it is a full-point bye, state notation=f-bye, and otherwise notation=f-forfeit.",
    "signs-as-games": "Every win is written as +, so + and - were counted as played games. If they are forfeits, state notation=signs-forfeit, and otherwise notation=signs-played.",
    "reads-two-ways": '"{found}" and the other games can be read in two ways, with different results. They were read as with notation={taken}. State that, or notation={other}.',
    "forfeits-not-shown": "Cells such as 1 7, as pasted from Vega, do not show forfeits, which count differently for {codes}. Write each forfeit as + 7 and - 2, or open the saved web page. If there were none, state notation=no-forfeits.",
    "result-on-diagonal": 'A player meets themselves here, so *, x or nothing is expected, not "{found}".',
}
