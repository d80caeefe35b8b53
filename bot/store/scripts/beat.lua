-- Says that a bot is alive. One that is only starting gives way to a restore; one that was cut off for a
-- while is noted all the same, so that the restore gives way.
local name, life_ms, is_starting = ARGV[1], tonumber(ARGV[2]), ARGV[3] == "1"
if is_starting and redis.call("EXISTS", P .. "lease:restoring") == 1 then return 0 end
local now = now_ms()
redis.call("ZADD", P .. "bots", now + life_ms, name)
redis.call("ZREMRANGEBYSCORE", P .. "bots", "-inf", now)
redis.call("PEXPIRE", P .. "bots", life_ms)
return 1
