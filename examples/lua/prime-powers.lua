-- Codeforces 850C, "Arpa and a game with Mojtaba": choose a prime power that divides some entry, and
-- divide by it every entry that it divides.
--   nimkit solve prime-powers.lua 1,1,17,289
position = "list"

-- Each number is factored once, into pairs of a prime and the largest power of it that divides the number.
local factored = {}
local function factors(number)
  if factored[number] then return factored[number] end
  local found, rest, prime = {}, number, 2
  while rest > 1 do
    if prime * prime > rest then prime = rest end
    local power = 1
    while rest % prime == 0 do rest, power = rest // prime, power * prime end
    if power > 1 then found[#found + 1] = {prime, power} end
    prime = prime + 1
  end
  factored[number] = found
  return found
end

local function divide(list, power)
  local left = {}
  for i, entry in ipairs(list) do left[i] = entry % power == 0 and entry // power or entry end
  return left
end

function moves(list)
  local is_tried = {}
  for _, entry in ipairs(list) do
    for _, factor in ipairs(factors(entry)) do
      local power = factor[2]
      while power > 1 and not is_tried[power] do
        is_tried[power] = true
        move(divide(list, power))
        power = power // factor[1]
      end
    end
  end
end

-- Neither the order matters, nor a 1, nor a repeat.
function canonical(list)
  table.sort(list)
  local kept = {}
  for _, entry in ipairs(list) do
    if entry > 1 and entry ~= kept[#kept] then kept[#kept + 1] = entry end
  end
  return kept
end

-- A move touches only one prime, so each prime is a game of its own.
function nimkit_split(list)
  local parts, part_of = {}, {}
  for _, entry in ipairs(list) do
    for _, factor in ipairs(factors(entry)) do
      local prime, power = factor[1], factor[2]
      if not part_of[prime] then
        part_of[prime] = {}
        parts[#parts + 1] = part_of[prime]
      end
      table.insert(part_of[prime], power)
    end
  end
  return parts
end
