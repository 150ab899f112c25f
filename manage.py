#!/usr/bin/env python
from builazoo.cli import main

if __name__ == "__main__":
    main()
