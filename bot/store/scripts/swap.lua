-- Puts a staged backup in the place of every lasting key, in one step.
local aside, expected_items, may_replace = ARGV[1], tonumber(ARGV[2]), ARGV[3] == "1"
local SIZE = {hash = "HLEN", set = "SCARD", zset = "ZCARD", list = "LLEN", stream = "XLEN", string = "EXISTS"}
local bot = redis.call("ZRANGEBYSCORE", P .. "bots", now_ms(), "+inf")[1]
if may_replace and bot then return "in use by " .. bot end
local staged, old, cursor = {}, {}, "0"
repeat
  local page = redis.call("SCAN", cursor, "MATCH", P .. "*", "COUNT", 5000)
  cursor = page[1]
  for _, key in ipairs(page[2]) do
    if key:sub(1, #aside) == aside then
      staged[key] = true
    elseif redis.call("TTL", key) == -1 then
      -- A bot makes these, and each lane of jobs, just by starting.
      if not may_replace and key ~= P .. "meta" and key:sub(#P + 1, #P + 4) ~= "jobs" then return "occupied" end
      old[key] = true
    end
  end
until cursor == "0"

-- Staged keys expire, and Redis may have evicted some.
local items = 0
for key in pairs(staged) do items = items + redis.call(SIZE[redis.call("TYPE", key).ok], key) end
if items ~= expected_items then return "incomplete" end

for key in pairs(old) do redis.call("UNLINK", key) end
for key in pairs(staged) do
  redis.call("PERSIST", key)
  redis.call("RENAME", key, P .. key:sub(#aside + 1))
end
return "swapped"
