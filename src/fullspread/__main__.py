from fullspread.cli.main import app

app(prog_name="fullspread")
