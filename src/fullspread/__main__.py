from fullspread.cli.main import app

if __name__ == "__main__":  # a forecast's workers may import this again
    app(prog_name="fullspread")
