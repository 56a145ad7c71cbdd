#!/bin/sh
# Checks that the rules repeat, rewind and save, searches them for faults, and plays them on a bad network.
set -e
for level in src/playtest.ts src/playtest-mine.ts; do
  drift check $level --steps 600
  drift explore $level --seed 1 --steps 20000
  drift netsim $level --players 4 --latency 60 --loss 0.02 --seconds 6 --seed 1
done
