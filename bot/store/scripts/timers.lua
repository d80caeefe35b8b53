-- Moves due timers to their lanes in one step, so that each fires once however many replicas tick.
local due = redis.call("ZRANGEBYSCORE", P .. "timers", "-inf", ARGV[1], "LIMIT", 0, ARGV[2])
local lane_of = cjson.decode(ARGV[3])
for _, job in ipairs(due) do
  enqueue(job, lane_of[job:match("%S*")])
  redis.call("ZREM", P .. "timers", job)
end
return #due
