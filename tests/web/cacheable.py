"""`lethe`, but a browser may keep the page's scripts and styles, since to fetch them is half the cost of a visit."""

from lethe_api.cli import main
from lethe_api.http import site

File = site.File


def lasting(path, **options):
    return File(path, headers={} if path.suffix == ".html" else {"cache-control": "max-age=3600"}, **options)


if __name__ == "__main__":
    site.File = lasting
    main()
