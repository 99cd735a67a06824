"""The cells of an xlsx file, which is measured before it is opened."""

import re
import zipfile
from io import BytesIO

from python_calamine import CalamineWorkbook

from fullspread.library.files import BadInput
from fullspread.library.importing.tables import Table

MAX_UNPACKED = 30_000_000
MAX_CELLS = 1_000_000  # in the rectangles from A1 to each sheet's last cell
_MAX_TEXT = 500_000_000  # if every cell held the longest text

_FILLED = re.compile(rb"<(?:\w+:)?(c|row)(\s[^<>]*)?(?<!/)>")
_ADDRESS = re.compile(rb"""\sr\s*=\s*["']([A-Za-z]*)(\d*)""")
_TOO_BIG = f"the workbook is over the limit of {MAX_CELLS:,} cells, blank ones included."


def read_workbook(raw: bytes) -> dict[str, Table]:
    try:
        book = CalamineWorkbook.from_filelike(_repacked(raw))
        sheets = {
            name: book.get_sheet_by_name(name, load_merged_cells=False) for name in book.sheet_names
        }
        return {
            name: [
                (line, [_text(cell) for cell in cells])
                for line, cells in enumerate(sheet.to_python(skip_empty_area=False), 1)
            ]
            for name, sheet in sheets.items()
        }
    except BadInput, KeyboardInterrupt:
        raise
    except BaseException as error:  # the reader's panics are not Exceptions
        raise BadInput(f"this is not a sound xlsx file: {str(error)!a:.100}.") from error


def _text(cell: object) -> str:
    return f"{cell:.12g}" if isinstance(cell, float) else str(cell)


def _repacked(raw: bytes) -> BytesIO:
    """The reader makes room for every cell up to the last, and copies shared text into each, so
    it is given only what has been measured. It reads #REF! as a blank, unless that is made text."""
    copy = BytesIO()
    with zipfile.ZipFile(BytesIO(raw)) as archive, zipfile.ZipFile(copy, "w") as repacked:
        members = archive.infolist()
        if sum(member.file_size for member in members) > MAX_UNPACKED or len(members) > 1000:
            raise BadInput(f"the workbook unpacks to over the limit of {MAX_UNPACKED:,} bytes.")
        if "xl/workbook.xml" not in archive.namelist():
            raise BadInput("this is not an xlsx file. Save it as xlsx or CSV.")
        area = filled = longest = 0
        for member in members:
            with archive.open(member) as opened:
                xml = opened.read(member.file_size + 1)
            its_area, its_filled = _extent(xml)
            area, filled = area + its_area, filled + its_filled
            _, *texts = re.split(rb"<(?:\w+:)?si\b", xml)
            longest = max([longest, *map(len, texts)])
            if area > MAX_CELLS or re.search(rb"""uniqueCount\s*=\s*["']\+?\d{8}""", xml):
                raise BadInput(_TOO_BIG)
            repacked.writestr(member.filename, xml.replace(b' t="e"', b' t="str"'))
        if longest * filled > _MAX_TEXT:
            raise BadInput("the workbook holds too much text. Save the ships alone as CSV.")
    return BytesIO(copy.getvalue())


def _extent(xml: bytes) -> tuple[int, int]:
    """A sheet's area, and how many of its cells are filled."""
    rows = columns = row = column = filled = 0
    for tag in _FILLED.finditer(xml):
        address = _ADDRESS.search(tag[2] or b"")
        letters, digits = address.groups() if address else (b"", b"")
        if tag[1] == b"row":
            row, column = int(digits[:9] or row + 1), 0
            continue
        column = 0 if letters else column + 1
        for letter in letters[:9].upper():
            column = column * 26 + letter - ord("A") + 1
        rows, columns = max(rows, int(digits[:9] or row)), max(columns, column)
        filled += 1
        if max(rows * columns, filled) > MAX_CELLS:
            raise BadInput(_TOO_BIG)
    return rows * columns, filled
