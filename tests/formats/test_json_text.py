from itertools import product

import pytest

from nanchang.formats.json_text import decode_text

WORDS = ["中", "东南", "吃", "ｐ", "餅", "幺鸡", "🀈", "，", "白板"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "gb18030", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_a_few_chinese_words_are_not_mistaken_for_another_encoding(encoding):
    for words in product(WORDS, repeat=2):
        line = f'{{"tiles": "23m456p{"".join(words)}", "jing": "1m"}}\n'
        assert decode_text(line.encode(encoding)) == line
