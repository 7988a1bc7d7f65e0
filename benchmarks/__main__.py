"""Runs the speed benchmarks: all of them, or those named. Linux only, on two idle cores."""

import sys

from benchmarks import checking, device, holding, playouts, seating, serving, slips, turns

PARTS = {
    "serving": serving,
    "turns": turns,
    "playouts": playouts,
    "checking": checking,
    "seating": seating,
    "holding": holding,
    "slips": slips,
    "device": device,
}

for name in sys.argv[1:] or PARTS:
    if name not in PARTS:
        sys.exit(f"The benchmarks are: {', '.join(PARTS)}.")
    print(f"\n{name}", flush=True)
    PARTS[name].main()
