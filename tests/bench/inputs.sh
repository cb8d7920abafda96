# shellcheck shell=sh
# Large inputs, made from a fixed seed.

random='function below(bound) { seed = (seed + 1) * 16807 % 2147483647; return seed % bound }'

# Usage: classics COUNT < GRIDS   Goes round the grids, and relabels and turns each at random.
classics() {
  awk -v count="$1" "$random"'
    { grids[total++] = $0 }
    END {
      label["."] = "."
      for (made = 0; made < count; made++) {
        for (digit = 1; digit <= 9; digit++) {
          other = 1 + below(digit)
          label[digit] = label[other]
          label[other] = digit
        }
        turned = below(2); bands = 27 * below(3); line = ""
        for (cell = 0; cell < 81; cell++) {
          from = (cell + bands) % 81
          if (turned) from = from % 9 * 9 + int(from / 9)
          line = line label[substr(grids[made % total], from + 1, 1)]
        }
        print line
      }
    }'
}

# Usage: nurikabe SIDE   Every other row is the same chain of islands, each with its clue at its left
# end. None can bend, as the last is one cell: so the solution is unique, and easy for its size.
nurikabe() {
  awk -v side="$1" "$random"'
    BEGIN {
      printf "{\"rows\": %d, \"columns\": %d, \"rules\": [{\"type\": \"nurikabe\"}", side, side
      for (column = 1; column <= side; column += size + 1) {
        size = column == side ? 1 : side - column < 6 ? side - column - 1 : 1 + below(3)
        for (row = 1; row <= side; row += 2)
          printf ",\n{\"type\": \"island\", \"cell\": \"r%dc%d\", \"size\": %d}", row, column, size
      }
      print "]}"
    }'
}
