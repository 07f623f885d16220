"""Prints the rules and fragments of LLVM's Combine.td that hold no C++, unchanged."""

import re
import sys
from pathlib import Path

text = re.sub(r"//.*", "", Path(sys.argv[1]).read_text())
for record in re.findall(r"^ ?def \w+ *: *GICombine(?:Rule|PatFrag)\b.*?>;$", text, re.MULTILINE | re.DOTALL):
    if "[{" not in record:
        print(record)
