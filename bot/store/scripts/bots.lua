-- The bots that may be alive, each with a moment that moves on for as long as it is.
local now = now_ms()
local found = redis.call("ZRANGEBYSCORE", P .. "bots", now, "+inf", "WITHSCORES")
-- An error, which has no items, if no bot ever ran here.
for _, fields in ipairs(redis.pcall("XINFO", "CONSUMERS", P .. "jobs", "workers")) do
  local name, idle_ms = fields[2], fields[6]
  if idle_ms < tonumber(ARGV[1]) then
    found[#found + 1] = name
    found[#found + 1] = now - idle_ms
  end
end
return found
