;; Runs the bytecode. `link.rs` fills in each name in capitals, and makes the two imported functions.
;;
;; Neither global holds anything between frames, so a saved state needs only the memory.
(module
  (import "env" "memory" (memory 1))
  (import "rom" "page" (func $page (param $number i32)))
  ;; Calls a function of the table with the arguments at `$top`.
  (import "table" "call" (func $call (param $arity i32) (param $number i32) (result i32)))

  ;; Where the next body's slots go. Its caller puts the arguments there.
  (global $top (mut i32) (i32.const STACK))
  ;; The address of the next bit. It counts down.
  (global $bit (mut i32) (i32.const 0))

  ;; Reads a number in the prefix code whose table is so far into the tables.
  (func $read (param $table i32) (result i32)
    (local $code i32) (local $it i32) (local $bits i64)
    ;; Finds the eight bytes that end with the next bit's.
    (if (result i32) (i32.lt_s (local.tee $it (i32.shr_s (global.get $bit) (i32.const 3))) (i32.const 0))
      (then (i32.add (local.get $it) (i32.const RESIDENT_BASE)))
      (else
        (if (i32.ne (i32.load offset=PAGE (i32.const 0)) (i32.or (local.get $it) (i32.const 255)))
          (then
            (i32.store offset=PAGE (i32.const 0) (i32.or (local.get $it) (i32.const 255)))
            (call $page (i32.sub (i32.shr_u (local.get $it) (i32.const 8)) (i32.const 1)))
            (call $page (i32.shr_u (local.get $it) (i32.const 8)))))
        (i32.add (i32.and (local.get $it) (i32.const 255)) (i32.const WINDOW_BASE))))
    (local.set $bits (i64.shl (i64.load) (i64.extend_i32_u (i32.and (i32.xor (global.get $bit) (i32.const 7)) (i32.const 7)))))

    ;; Takes one more bit until the code is among those of its length.
    (loop $longer
      (global.set $bit (i32.sub (global.get $bit) (i32.const 1)))
      (local.tee $code (i32.add (i32.add (local.get $code) (local.get $code)) (i64.lt_s (local.get $bits) (i64.const 0))))
      (local.set $bits (i64.shl (local.get $bits) (i64.const 1)))
      (if (i32.ge_u (local.tee $it (i32.load8_u offset=TABLES (local.get $table))))
        (then
          (local.set $code (i32.sub (local.get $code) (local.get $it)))
          (local.set $table (i32.add (i32.add (local.get $table) (i32.mul (local.get $it) (i32.const 3))) (i32.const 1)))
          (br $longer))))

    ;; The range is the top three bytes of this load: its base, and below that its width.
    (local.tee $it (i32.load offset=TABLES (i32.add (local.get $table) (i32.mul (local.get $code) (i32.const 3)))))
    (i32.shr_s (i32.const 14))
    (global.set $bit (i32.sub (global.get $bit) (local.tee $it (i32.and (i32.shr_u (local.get $it) (i32.const 8)) (i32.const 63)))))
    (i32.add (i32.wrap_i64 (i64.shr_u (i64.shr_u (local.get $bits) (i64.const 1)) (i64.extend_i32_u (i32.xor (local.get $it) (i32.const 63)))))))

  ;; Runs the body at an address. Afterwards its slots are still at `$top`, for `$fetch`.
  (func $run (export "run") (param $operand i32) (result i32)
    (local $slots i32) (local $floor i32) (local $last i32) (local $kind i32) (local $value i32)
    (global.set $bit (i32.or (i32.shl (local.get $operand) (i32.const 3)) (i32.const 7)))
    ;; `$last` is the address of the value on top, and is at `$floor` when there is none.
    (local.set $last (local.tee $floor
      (i32.add (local.tee $slots (global.get $top)) (i32.sub (i32.shl (call $read (i32.const SLOTS_TABLE)) (i32.const 2)) (i32.const 4)))))
    (loop $next
      (local.set $value (i32.shr_u (i32.sub (local.get $last) (local.get $floor)) (i32.const 1)))
      (select (local.get $value) (i32.const LAST_HEIGHT) (i32.lt_u (local.get $value) (i32.const LAST_HEIGHT)))
      (local.set $kind (call $read (i32.load16_u offset=TABLES)))
      (local.set $value (i32.load (local.get $last)))
      (if (local.get $kind)
        (then
          (local.set $operand (call $read (i32.shr_u (local.get $kind) (i32.const 5))))
          (block $pop (block $push (block $get (block $call (block $set (block $always (block $non_zero (block $zero (block $counted_down
            (br_table $push $push $get $set $set $always $non_zero $zero $counted_down $call
              (local.tee $kind (i32.and (local.get $kind) (i32.const 31)))))
            ;; $counted_down
            (i32.store (local.get $last) (i32.sub (local.get $value) (i32.const 1)))
            (br_if $next (local.get $value)))
            ;; $zero
            (local.set $value (i32.eqz (local.get $value))))
            ;; $non_zero
            (local.set $last (i32.sub (local.get $last) (i32.const 4)))
            (br_if $next (i32.eqz (local.get $value))))
            ;; $always
            (global.set $bit (i32.sub (global.get $bit) (local.get $operand)))
            (br $next))
            ;; $set, which pops if it isn't a tee
            (i32.store (i32.add (local.get $slots) (i32.shl (local.get $operand) (i32.const 2))) (local.get $value))
            (br_if $pop (i32.and (local.get $kind) (i32.const 1)))
            (br $next))
            ;; $call, whose kind gives the number of arguments, and in its low bit whether there is a result
            (local.tee $kind (i32.sub (local.get $kind) (i32.const FIRST_CALL)))
            (local.tee $last (i32.sub (local.get $last) (i32.and (i32.shl (local.get $kind) (i32.const 1)) (i32.const -4))))
            (global.set $top (i32.add (i32.const 4)))
            (global.get $bit)
            (local.set $operand (if (result i32) (i32.lt_s (local.get $operand) (i32.const 0))
              (then (call $run (i32.load16_s (i32.add (i32.shl (local.get $operand) (i32.const 1)) (i32.const TABLES)))))
              (else (call $call (local.get $kind) (local.get $operand)))))
            (global.set $bit)
            (br_if $push (i32.and (i32.const 1)))
            (br $next))
            ;; $get
            (local.set $operand (i32.load (i32.add (local.get $slots) (i32.shl (local.get $operand) (i32.const 2))))))
            ;; $push
            (i32.store (local.tee $last (i32.add (local.get $last) (i32.const 4))) (local.get $operand))
            (br $next))
          ;; $pop
          (local.set $last (i32.sub (local.get $last) (i32.const 4)))
          (br $next))))
    (global.set $top (local.get $slots))
    (local.get $value))

  (func $fetch (export "fetch") (param $slot i32) (result i32)
    (i32.load (i32.add (global.get $top) (i32.shl (local.get $slot) (i32.const 2))))))
