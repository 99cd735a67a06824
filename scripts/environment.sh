# Sourced by ./run and ./test, with $root set to the checkout.
# `install NAME EXTRAS` brings .venv up to date, and says nothing on standard output.
# Python may be the only program on the PATH, so the rest is done with the shell's own commands.

venv="$root/.venv"
compiler=$(command -v cc || true)
installed=""

new_enough() {
    "$1" -c 'import sys; sys.exit(sys.version_info < (3, 14))' 2>/dev/null
}

# 3.14 comes first, since every library has a build for it.
find_python() {
    for candidate in python3.14 python3 python python3.15; do
        if new_enough "$candidate"; then
            echo "$candidate"
            return
        fi
    done
    echo "Fullspread needs Python 3.14 or later, and none was found." >&2
    return 1
}

contents() {
    [ -f "$1" ] || return 0
    while IFS= read -r line; do printf '%s\n' "$line"; done <"$1"
}

install() {
    # The path is in the stamp because an environment does not survive being moved.
    stamp="$root $compiler $(contents "$root/pyproject.toml" && contents "$root/constraints.txt")"
    if [ -x "$venv/bin/python" ] && [ "$(contents "$venv/.$1")" = "$stamp" ]; then
        return
    fi
    python=$(find_python)
    echo "Installing into $venv. This happens once." >&2
    made_in=$(contents "$venv/.root")
    if ! new_enough "$venv/bin/python" || [ "${made_in:-$root}" != "$root" ]; then
        # Debian's Python can make an environment, but cannot put pip in it.
        "$python" -m venv --clear "$venv" >/dev/null 2>&1 ||
            "$python" -m venv --clear --without-pip "$venv" >&2
    fi
    printf '%s\n' "$root" >"$venv/.root"
    [ -x "$venv/bin/pip" ] && python="$venv/bin/python"
    (cd "$root" && "$python" -m pip --python .venv/bin/python install --quiet --disable-pip-version-check \
        --constraint constraints.txt --editable ".$2") >&2
    "$venv/bin/python" -m compileall -q "$root/src" >&2
    printf '%s\n' "$stamp" >"$venv/.$1"
    printf '%s\n' "$stamp" >"$venv/.run"
    installed=yes
}

wants_compiling() {
    [ -n "$compiler" ] &&
        "$venv/bin/python" -c 'from fullspread.builds import untried; raise SystemExit(not untried())'
}

# If it fails, it says why, and is not tried again on the same source.
compile() {
    if wants_compiling; then
        "$venv/bin/python" -m fullspread compile >&2 || true
    fi
}
