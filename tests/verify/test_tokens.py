import pytest

from reportgen.verify.tokens import Tokeniser


@pytest.mark.parametrize(
    ("marks", "text", "numbers"),
    [
        (".,", "3.30× of $9,000, or 16 percent.", ["3.3", "9000", "16"]),
        (".,", "−$1.2M, -4 and 2-3", ["-1200000", "-4", "2", "3"]),
        (".,", "B2B in Q4 has three", ["3"]),
        (".,", "1.5 million or CHF1,200", ["1500000", "1200"]),
        (",.", "1.234,5 € und 16,4 %", ["1234.5", "16.4"]),
        (",\u202f", "12\u202f345,6 €", ["12345.6"]),
    ],
)
def test_spellings_of_a_number_give_its_value(marks, text, numbers):
    tokens = Tokeniser(*marks, {"three": "3"})(text)
    assert [token.key for token in tokens if token.is_number] == numbers


def test_a_number_keeps_its_percent_or_currency_sign_on_either_side():
    tokens = Tokeniser(",", ".", {})("16\xa0% von 416 € 300 und 9.000\xa0€")
    assert [token.unit for token in tokens if token.is_number] == ["%", "", "", "€"]


def test_a_number_is_quoted_in_its_own_sentence_however_long_the_paragraph():
    tokens = Tokeniser(".", ",", {})("Words come first. " * 40 + "It is 3.4 times as many. More follow.")
    assert [token.sentence for token in tokens if token.is_number] == ["It is 3.4 times as many."]
