-- Every change to a table's pointer and lock. ARGV[1] names the step, and the
-- rest are its arguments. Each step returns a list of strings.
local meta, lock = KEYS[1], KEYS[2]

local clock = redis.call('TIME')
local now = clock[1] * 1000 + math.floor(clock[2] / 1000)

local function text(number) return string.format('%.0f', number) end

-- A full server lets a script go on once it has run a command that frees
-- memory. Without this, nobody could take the lock to clear a failed load.
redis.call('HDEL', lock, '')

local steps = {}

-- watched is the lease's end as the caller last saw it. Any change to it since
-- shows that the holder was alive.
function steps.acquire(holder, lease, watched)
  local held = redis.call('HMGET', lock, 'version', 'holder', 'until')
  if watched ~= '' and held[3] ~= watched then return {'alive'} end
  if held[3] and tonumber(held[3]) > now then return {'held', held[2], held[3]} end
  local version = math.max(now, (held[1] or 0) + 1)
  for _, earlier in ipairs(redis.call('HMGET', meta, 'current', 'unswept')) do
    version = math.max(version, (earlier or 0) + 1)
  end
  redis.call('DEL', lock)
  redis.call('HSET', lock, 'version', text(version), 'holder', holder, 'until', text(now + lease))
  return {'acquired', text(version)}
end

function steps.release(version)
  if redis.call('HGET', lock, 'version') == version then redis.call('DEL', lock) end
  return {}
end

function steps.swept(version)
  if redis.call('HGET', meta, 'unswept') == version then redis.call('HDEL', meta, 'unswept') end
  return {}
end

if steps[ARGV[1]] then return steps[ARGV[1]](unpack(ARGV, 2)) end

-- The other steps are for the lock's holder alone.
local version = ARGV[2]
if redis.call('HGET', lock, 'version') ~= version then return redis.error_reply('FENCED by a later run') end

function steps.renew(lease)
  redis.call('HSET', lock, 'until', text(now + lease))
  return {}
end

-- Returns the time, and whether an earlier run may have left keys behind.
function steps.start()
  local fresh = redis.call('HSET', meta, 'unswept', version)
  return {text(now), fresh == 1 and 'clean' or 'debris'}
end

-- Books a share of the rate limit, and returns the milliseconds to wait for it.
function steps.admit(milliseconds)
  local start = math.max(now, redis.call('HGET', lock, 'booked') or 0)
  redis.call('HSET', lock, 'booked', string.format('%.3f', start + milliseconds))
  return {text(start - now)}
end

-- Returns whether a version is no longer kept.
function steps.commit(format, manifest, expires, keep)
  if expires ~= '' and tonumber(expires) <= now then return {'expired'} end
  local old = redis.call('HMGET', meta, 'current', 'manifest', 'previous')
  local kept = old[1] and keep == 'true'
  if kept then
    redis.call('HSET', meta, 'previous', old[1], 'previous_manifest', old[2])
  else
    redis.call('HDEL', meta, 'previous', 'previous_manifest')
  end
  redis.call('HSET', meta, 'format', format, 'current', version, 'manifest', manifest)
  redis.call('DEL', lock)
  return {(old[3] or old[1] and not kept) and 'debris' or 'clean'}
end

function steps.rollback(expires)
  if expires ~= '' and tonumber(expires) <= now then return {'expired'} end
  local old = redis.call('HMGET', meta, 'previous', 'previous_manifest')
  redis.call('HSET', meta, 'current', old[1], 'manifest', old[2], 'unswept', version)
  redis.call('HDEL', meta, 'previous', 'previous_manifest')
  return {'done'}
end

return steps[ARGV[1]](unpack(ARGV, 3))
