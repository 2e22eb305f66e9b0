-- Replace a heap by two of its divisors, which may be equal, other than 1 and itself.
--   nimkit solve divisors.lua 12 30
-- From Project Euler's problem 550.

function moves(n)
  local divisors = {}
  for d = 2, n do
    if d * d > n then break end
    if n % d == 0 then
      divisors[#divisors + 1] = d
      if d * d < n then divisors[#divisors + 1] = n // d end
    end
  end
  for i = 1, #divisors do
    for j = i, #divisors do move(divisors[i], divisors[j]) end
  end
end
