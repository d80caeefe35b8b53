-- Stands ahead of every script. KEYS[1] is the namespace's prefix, whose hash tag all keys share.
-- A script that fails is not rolled back, so each one reads and checks before its first write.
local P = KEYS[1]
local ANONYMOUS = "~"

local function own(member, name) return P .. "m:" .. member .. ":" .. name end
local function derived(name) return P .. "d:" .. name end
local function own_derived(member, name) return derived("m:" .. member .. ":" .. name) end
local function enqueue(job, lane) redis.call("XADD", P .. (lane or "jobs"), "*", "job", job) end

local function now_ms()
  local time = redis.call("TIME")
  return time[1] * 1000 + math.floor(time[2] / 1000)
end

-- A counter at zero is deleted, so that taking something back leaves exactly what was there before.
local function add(key, field, amount)
  if amount == 0 then return end
  if redis.call("HINCRBY", key, field, string.format("%d", amount)) == 0 then redis.call("HDEL", key, field) end
end

-- True for work that began before the member erased their data. `tombstone` is a key that soon expires.
local function outdated(tombstone, began_ms)
  local erased_ms = redis.call("GET", tombstone)
  return erased_ms and tonumber(began_ms) <= tonumber(erased_ms)
end

-- Jobs, timers and other people's records name a member by this alias alone, so erasure need not find them.
local function enrol(member, alias)
  if redis.call("HSETNX", own(member, "profile"), "alias", alias) == 1 then
    redis.call("HSET", P .. "aliases", alias, member)
    if redis.call("SREM", P .. "stays-off", redis.sha1hex(member)) == 1 then
      redis.call("HSET", own(member, "profile"), "unlisted", "true")
    end
  end
end
