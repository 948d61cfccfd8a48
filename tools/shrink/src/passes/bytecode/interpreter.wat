;; Runs the bytecode. `link.rs` fills in each name in capitals, and makes the two imported functions.
;;
;; Each turn of `$next` runs one token:
;; 1. It loads the token's bits: from memory if their address is negative, and otherwise from a window on the ROM.
;; 2. It decodes the kind, by the code of the state that the last token named, and then the operand, by one that depends on the kind.
;; 3. It jumps to the kind's case. A case that needs the next one's work falls through to it, which saves bytes.
;;
;; A body's memory is its slots, which hold its arguments and locals, and above those its stack of values.
;;
;; Register   Holds
;; $bit       where the next token is
;; $slots     where slot 0 is
;; $last      where the top value is, and `$value` that value
;; $state     where the state's table is listed. See `states.rs`.
;; $kind      the kind's row of its table, and then the kind alone
;; $operand   the same for the operand: a constant, a slot, a jump's length or a function
;; $at, $rest scratch: an address, and the bits that a search has left
(module
  (import "env" "memory" (memory 1))
  (import "rom" "page" (func $page (param $number i32)))
  ;; Calls a function of the table with the arguments at `$top`.
  (import "table" "call" (func $call (param $arity i32) (param $number i32) (result i32)))

  ;; Where the next body's slots go. Its caller puts the arguments there.
  ;; It is back at the start after every frame, so a saved state needs only the memory.
  (global $top (mut i32) (i32.const STACK))

  ;; Runs the body at an address. Afterwards its slots are still at `$top`, for `$fetch`.
  (func $run (export "run") (param $operand i32) (result i32)
    (local $slots i32) (local $state i32) (local $last i32) (local $value i32)
    ;; `$bit` is the address of the next bit, and counts down. `$bits` has that bit at its top.
    (local $bit i32) (local $at i32) (local $rest i32) (local $kind i32) (local $bits i64)
    (local.set $bit (i32.or (i32.shl (local.get $operand) (i32.const 3)) (i32.const 7)))
    (local.set $slots (global.get $top))
    (block $return (loop $next
      ;; Loads the eight bytes that end with the next bit's. No token is longer.
      (if (result i32) (i32.lt_s (local.tee $at (i32.shr_s (local.get $bit) (i32.const 3))) (i32.const 0))
        (then (i32.add (local.get $at) (i32.const RESIDENT_BASE)))
        (else
          ;; The pages of the first byte and of the last say what the window must hold.
          (i32.load offset=PAGE (i32.const 0))
          (i32.or (i32.sub (local.get $at) (i32.const 7)) (i32.const 255))
          (if (i32.ne (local.tee $rest (i32.add (i32.or (local.get $at) (i32.const 255)))))
            (then
              (i32.store offset=PAGE (i32.const 0) (local.get $rest))
              (local.set $rest (i32.shr_u (local.get $at) (i32.const 8)))
              (if (i32.lt_u (i32.and (local.get $at) (i32.const 255)) (i32.const 7))
                (then
                  (call $page (i32.sub (local.get $rest) (i32.const 1)))
                  (i64.store offset=WINDOW_START (i32.const 0) (i64.load offset=WINDOW_START (i32.const 256)))))
              (call $page (local.get $rest))))
          (i32.add (i32.and (local.get $at) (i32.const 255)) (i32.const WINDOW_BASE))))
      (i64.load)
      (local.tee $bits (i64.shl (i64.extend_i32_u (i32.and (i32.xor (local.get $bit) (i32.const 7)) (i32.const 7)))))

      ;; Finds the kind, in the table of this state. `prefix.rs` explains the search.
      (local.set $rest (i32.wrap_i64 (i64.shr_u (i64.const 33))))
      (local.set $at (i32.load16_u offset=TABLES (local.get $state)))
      (loop $further
        (local.get $rest)
        (i32.const 0x8000_0000)
        (local.tee $kind (i32.load offset=BEFORE_ROWS (local.tee $at (i32.add (local.get $at) (i32.const 4)))))
        (br_if $further (i32.ge_s (local.tee $rest (i32.sub (i32.shr_u))) (i32.const 0))))

      (local.set $state (i32.and (i32.shr_u (local.get $kind) (i32.const 6)) (i32.const 63)))

      ;; Finds the operand's range, in the table that the kind names.
      (local.tee $bits (i64.shl (local.get $bits) (i64.extend_i32_u (local.get $kind))))
      (local.set $rest (i32.wrap_i64 (i64.shr_u (i64.const 33))))
      (local.set $at (i32.shr_u (local.get $kind) (i32.const 17)))
      (loop $further
        (local.get $rest)
        (i32.const 0x8000_0000)
        (local.tee $operand (i32.load offset=BEFORE_ROWS (local.tee $at (i32.add (local.get $at) (i32.const 4)))))
        (br_if $further (i32.ge_s (local.tee $rest (i32.sub (i32.shr_u))) (i32.const 0))))

      ;; Moves past both codes and the place in the range, which the range's base turns into the operand.
      (local.get $bit)
      (i32.add (i32.add (local.get $kind) (local.get $operand)) (local.tee $at (i32.shr_u (local.get $operand) (i32.const 6))))
      (local.set $bit (i32.sub (i32.and (i32.const 63))))
      (i64.shr_u (i64.shl (local.get $bits) (i64.extend_i32_u (local.get $operand))) (i64.const 1))
      (i32.wrap_i64 (i64.shr_u (i64.extend_i32_u (i32.xor (local.get $at) (i32.const 63)))))
      (local.set $operand (i32.add (i32.shr_s (local.get $operand) (i32.const 12))))

      (local.set $value (i32.load (local.get $last)))
      (local.set $at (i32.add (local.get $slots) (i32.shl (local.get $operand) (i32.const 2))))
      (block $push (block $get (block $call (block $tee (block $set (block $begin
      (block $always (block $non_zero (block $zero (block $counted_down
        (br_table $return $begin $push $get $set $tee $always $non_zero $zero $counted_down $call
          (local.tee $kind (i32.and (i32.shr_u (local.get $kind) (i32.const 12)) (i32.const 31)))))
        ;; $counted_down
        (i32.store (local.get $last) (i32.sub (local.get $value) (i32.const 1)))
        (br_if $next (local.get $value)))
        ;; $zero
        (local.set $value (i32.eqz (local.get $value))))
        ;; $non_zero
        (local.set $last (i32.sub (local.get $last) (i32.const 4)))
        (br_if $next (i32.eqz (local.get $value))))
        ;; $always
        (local.set $bit (i32.sub (local.get $bit) (local.get $operand)))
        (br $next))
        ;; $begin, which goes on to pop the one value too many that it sets up
        (local.set $last (local.get $at)))
        ;; $set
        (local.set $last (i32.sub (local.get $last) (i32.const 4))))
        ;; $tee
        (i32.store (local.get $at) (local.get $value))
        (br $next))
        ;; $call, whose kind gives the number of arguments, and in its low bit whether there is a result
        (local.get $last)
        (i32.shl (local.tee $kind (i32.sub (local.get $kind) (i32.const FIRST_CALL))) (i32.const 1))
        (local.tee $last (i32.sub (i32.and (i32.const -4))))
        (global.set $top (i32.add (i32.const 4)))
        (local.set $operand (if (result i32) (i32.lt_s (local.get $operand) (i32.const 0))
          (then (call $run (i32.load16_s (i32.add (i32.shl (local.get $operand) (i32.const 1)) (i32.const TABLES)))))
          (else (call $call (local.get $kind) (local.get $operand)))))
        (br_if $push (i32.and (local.get $kind) (i32.const 1)))
        (br $next))
        ;; $get
        (local.set $operand (i32.load (local.get $at))))
      ;; $push
      (i32.store (local.tee $last (i32.add (local.get $last) (i32.const 4))) (local.get $operand))
      (br $next)))
    (global.set $top (local.get $slots))
    (local.get $value))

  (func $fetch (export "fetch") (param $slot i32) (result i32)
    (i32.load (i32.add (global.get $top) (i32.shl (local.get $slot) (i32.const 2))))))
