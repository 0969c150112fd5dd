-- Replaces the entity KEYS[1] in one step, or deletes it if no command is given.
-- ARGV holds the run's version, the expiry time or '', then the command and its
-- values. KEYS[2] is the lock, where it is sure to be on the same server.
local key, version, expires, command = KEYS[1], ARGV[1], ARGV[2], ARGV[3]

if KEYS[2] and redis.call('HGET', KEYS[2], 'version') ~= version then
  return redis.error_reply('FENCED by a later run')
end
if not command then return redis.call('UNLINK', key) end

-- A full server refuses a script only at its first write, and only if that
-- write can take memory. So it refuses here, while the old entity is whole.
redis.call('SETNX', key, '')
redis.call('UNLINK', key)
-- unpack is limited to a few thousand values. The step is even, to keep pairs.
for first = 4, #ARGV, 1000 do
  redis.call(command, key, unpack(ARGV, first, math.min(first + 999, #ARGV)))
end
if expires ~= '' then redis.call('PEXPIREAT', key, expires) end
return 1
