"""`python -m swingy_web` is the `swingy` command."""

from swingy_web.cli import main

if __name__ == "__main__":
    main()
