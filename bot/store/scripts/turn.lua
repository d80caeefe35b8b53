-- Gives out moments at a steady pace, after a first burst. The key holds when the queue will have drained.
local key, now_ms, gap_ms, burst = P .. "turns:" .. ARGV[1], tonumber(ARGV[2]), ARGV[3], ARGV[4]
local drained = math.max(now_ms, tonumber(redis.call("GET", key) or 0)) + gap_ms
redis.call("SET", key, string.format("%d", drained), "PX", string.format("%d", drained - now_ms + 60000))
return math.max(now_ms, drained - burst * gap_ms)
