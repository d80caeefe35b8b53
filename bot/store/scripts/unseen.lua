-- The first question on a shelf, or the last, that the member has never attempted, other than those in ARGV[4...].
-- A cursor and the ids that it passed over are kept, so the cost doesn't grow with the member's history.
local member, shelf, backwards = ARGV[1], ARGV[2], ARGV[3] == "1"
local ready, history, kept = P .. "ready:" .. shelf, own(member, "history"), own(member, "unseen")
local avoid = {}
for n = 4, #ARGV do avoid[ARGV[n]] = true end

-- New questions join at the end, so a search from there starts again when the end moves.
local field, start = shelf, "0"
if backwards then
  field, start = "<" .. shelf, tostring((redis.call("ZREVRANGE", ready, 0, 0, "WITHSCORES")[2] or 0) + 1)
  if redis.call("HGET", kept, "<" .. field) ~= start then redis.call("HDEL", kept, field) end
end
local before = redis.call("HGET", kept, field) or start
local cursor, waiting, found = before:match("%S+"), {}, false
local function consider(id)
  if redis.call("HEXISTS", history, id) == 1 then return end
  waiting[#waiting + 1] = id
  if not found and not avoid[id] then found = id end
end

for id in before:gmatch(" (%S+)") do
  local position = redis.call("ZSCORE", ready, id)
  if position and (position - cursor) * (backwards and -1 or 1) <= 0 then consider(id) end
end
while not found do
  local page = redis.call(backwards and "ZREVRANGEBYSCORE" or "ZRANGEBYSCORE", ready, "(" .. cursor,
                          backwards and "-inf" or "+inf", "WITHSCORES", "LIMIT", 0, 20)
  if #page == 0 then break end
  for n = 1, #page, 2 do
    if found then break end
    cursor = page[n + 1]
    consider(page[n])
  end
end

local after = cursor .. " " .. table.concat(waiting, " ")
if after ~= before and redis.call("EXISTS", history) == 1 then
  redis.call("HSET", kept, field, after)
  if backwards then redis.call("HSET", kept, "<" .. field, start) end
end
return found
