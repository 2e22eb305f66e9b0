-- Take at least one token, and at most half the heap.
--   nimkit solve at-most-half.lua 10 25

function moves(n)
  for take = 1, n // 2 do move(n - take) end
end
