#!/bin/sh
# Checks that the rules repeat, rewind and save, searches them for faults, and plays them on a bad network.
# The levels run side by side, and each one's output is printed whole when it ends.
playtest() {
  output=$({
    drift check "src/$1.ts" --steps 600 &&
      drift explore "src/$1.ts" --seed 1 --steps 20000 --workers 1 --out "drift-out/$1" &&
      drift netsim "src/$1.ts" --players 4 --latency 60 --loss 0.02 --seconds 6 --seed 1
  } 2>&1)
  status=$?
  printf '%s\n%s\n\n' "src/$1.ts" "$output"
  return $status
}

playtest playtest &
crypt=$!
playtest playtest-mine
mine=$?
wait $crypt && exit $mine
