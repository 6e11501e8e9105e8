import subprocess
import sys

BENCHMARKS = ["village", "time_travel", "minds", "claims", "serving", "assistant", "studies"]

sys.exit(max(subprocess.run([sys.executable, "-m", f"benchmarks.{name}"]).returncode for name in BENCHMARKS))
