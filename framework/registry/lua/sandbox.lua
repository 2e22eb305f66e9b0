-- Runs before a rules file, in a state that has only the base, math, string, table and utf8 libraries.
-- It takes away files, binary chunks, and every way to run code that the host's interrupt cannot reach.
local write_error, call_number = ...
local error, pcall, rawget, select, tostring, type = error, pcall, rawget, select, tostring, type
local concat, pack, unpack = table.concat, table.pack, table.unpack
local raw_load, raw_setmetatable = load, setmetatable

dofile, loadfile, collectgarbage, warn, string.dump = nil, nil, nil, nil, nil

function load(chunk, name, _, ...)
  return raw_load(chunk, name, "t", ...)
end

-- Lua runs finalizers with hooks off.
function setmetatable(object, metatable)
  if type(metatable) == "table" and rawget(metatable, "__gc") ~= nil then
    error("rules may not use __gc", 2)
  end
  return raw_setmetatable(object, metatable)
end

-- So it does a message handler that an interrupt sets off. This one runs after the call has unwound.
function xpcall(action, handler, ...)
  local results = pack(pcall(action, ...))
  if results[1] then return unpack(results, 1, results.n) end
  return false, (select(2, pcall(handler, results[2])))
end

-- Standard output is for answers.
function print(...)
  local words = pack(...)
  for i = 1, words.n do words[i] = tostring(words[i]) end
  write_error(concat(words, "\t", 1, words.n))
end

-- Chance may set a game up while its file loads, which is the next call. Later calls must give the same
-- answer each time, so they draw numbers only after choosing a seed.
local raw_random, raw_randomseed, seeded_call = math.random, math.randomseed, call_number() + 1
raw_randomseed(0)

function math.randomseed(seed, more)
  seeded_call = seed and call_number() or seeded_call
  return raw_randomseed(seed or 0, more or 0)
end

function math.random(...)
  if seeded_call == call_number() then return raw_random(...) end
  error("a game has no chance in it; for a fixed set of random moves, call math.randomseed(n) first", 2)
end
