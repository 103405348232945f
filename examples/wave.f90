! A wave crosses a square membrane whose edges are held still.
program wave
  implicit none
  integer, parameter :: n = 200, steps = 10
  double precision, save :: u(n, n), v(n, n)
  integer :: i, j, step

  u(n / 2, n / 2) = 1
  do step = 1, steps
    do j = 2, n - 1
      do i = 2, n - 1
        v(i, j) = v(i, j) + 0.25d0 * (u(i - 1, j) + u(i + 1, j) + u(i, j - 1) + u(i, j + 1) - 4 * u(i, j))
      end do
    end do
    do j = 2, n - 1
      do i = 2, n - 1
        u(i, j) = u(i, j) + v(i, j)
      end do
    end do
  end do
  print '(f12.8)', u(n / 2 + 3, n / 2)
end program
