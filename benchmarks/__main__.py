import subprocess
import sys

BENCHMARKS = [
    "village",
    "peers",
    "town",
    "years",
    "time_travel",
    "archive",
    "minds",
    "claims",
    "reading",
    "mystery",
    "faith",
    "serving",
    "sharing",
    "game",
    "assistant",
    "lives",
    "changes",
    "replies",
    "studies",
    "limits",
    "install",
]

sys.exit(max(subprocess.run([sys.executable, "-m", f"benchmarks.{name}"]).returncode for name in BENCHMARKS))
