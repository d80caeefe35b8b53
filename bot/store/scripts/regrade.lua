-- Swaps the outcomes of some attempts at one question. Running it twice changes nothing more.
local question, revision = ARGV[1], ARGV[2]
if redis.call("HGET", P .. "revisions", question) ~= revision then return 0 end

for n = 3, #ARGV, 3 do
  local member, id, new_json = ARGV[n], ARGV[n + 1], ARGV[n + 2]
  local outcomes = own_derived(member, "outcomes")
  local attempt_json, old_json = redis.call("HGET", own(member, "attempts"), id), redis.call("HGET", outcomes, id)
  if attempt_json and old_json ~= new_json then
    local attempt, new = cjson.decode(attempt_json), cjson.decode(new_json)
    if old_json then apply(member, attempt, cjson.decode(old_json), -1) end
    apply(member, attempt, new, 1)
    redis.call("HSET", outcomes, id, new_json)
    mark_stale(member, question)

    local old = old_json and cjson.decode(old_json)
    local changed = old and (old.correct ~= new.correct or old.worth ~= new.worth or old.void ~= new.void)
    local alias = changed and redis.call("HGET", own(member, "profile"), "alias")
    -- A member with several attempts hears once.
    if alias and redis.call("HSETNX", own(member, "untold"), question, id .. " " .. old_json) == 1 then
      enqueue("correction " .. alias .. " " .. question, "jobs:messages")
    end
  end
end
return 1
