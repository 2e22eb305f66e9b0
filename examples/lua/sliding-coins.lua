-- Coins lie on different squares 1, 2, 3, ... of a strip. Slide one to the left, but not onto or past another.
--   nimkit guess sliding-coins.lua --heaps 4 --to 12
-- From POJ 1704, "Georgia and Bob". A position lists the coins' squares from left to right.
position = "list"

function moves(coins)
  for i, square in ipairs(coins) do
    for left = square - 1, (coins[i - 1] or 0) + 1, -1 do
      coins[i] = left
      move(coins)
    end
    coins[i] = square
  end
end

function nimkit_legal(coins)
  for i, square in ipairs(coins) do
    if square <= (coins[i - 1] or 0) then return false end
  end
  return true
end
