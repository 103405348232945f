! One array is passed as several dummies of different shapes, as FFTPACK does.
! The standard forbids it, and other compilers' code survives it.
program same_array_twice
  implicit none
  integer :: n, m, i, step
  real(8), allocatable :: work(:)
  n = 90 + command_argument_count()
  m = 70 + command_argument_count()
  work = [(mod(7 * i, 13), i = 1, 20000)]
  do step = 1, 2
    call outer(n, m, work(step), work(step), work(10001))
    !dir$ noinline
    call pass(m, n, work(10001), work(10001), work)
  end do
  print '(es24.16)', sum(work * [(mod(i, 5), i = 1, size(work))])
end program

subroutine outer(n, m, a, b, c)
  integer :: n, m
  real(8) :: a(*), b(*), c(*)
  !dir$ noinline
  call pass(n, m, a, b, c)
  c(1) = c(2)
end subroutine

subroutine pass(n, m, grid, flat, out)
  integer :: n, m, i, j
  real(8) :: grid(n, m), flat(n * m), out(m, n)
  do i = 1, n * m
    flat(i) = flat(i) / 2 + i
  end do
  do i = 1, n
    do j = 1, m
      out(j, i) = out(j, i) + grid(n + 1 - i, m + 1 - j)
    end do
  end do
  do j = 1, m
    do i = 1, n
      grid(i, j) = grid(i, j) - out(j, i) / 4
    end do
  end do
end subroutine
