! Twenty loops in Fortran. loops.c has the same ones, and main.c calls both.

subroutine f_triad(n, a, b, c)
  integer, value :: n
  real(8) :: a(n), b(n), c(n)
  do i = 1, n
    a(i) = b(i) + 3 * c(i)
  end do
end subroutine

subroutine f_dot(n, a, b, c)
  integer, value :: n
  real(8) :: a(n), b(n), c(n), s
  s = 0
  do i = 1, n
    s = s + b(i) * c(i)
  end do
  a(1) = s
end subroutine

subroutine f_strided(n, a, b, c)
  integer, value :: n
  real(8) :: a(n), b(n), c(n)
  do i = 1, n, 3
    a(i) = a(i) + b(i) * c(i)
  end do
end subroutine

subroutine f_reversed(n, a, b, c)
  integer, value :: n
  real(8) :: a(n), b(n), c(n)
  do i = n, 2, -1
    a(i) = a(i - 1) + b(i)
  end do
end subroutine

subroutine f_recurrence(n, a, b, c)
  integer, value :: n
  real(8) :: a(n), b(n), c(n)
  do i = 2, n
    a(i) = 0.5d0 * a(i - 1) + b(i)
  end do
end subroutine

subroutine f_conditional(n, a, b, c)
  integer, value :: n
  real(8) :: a(n), b(n), c(n)
  do i = 1, n
    if (b(i) > 1.5d0) a(i) = c(i) / b(i)
  end do
end subroutine

subroutine f_largest(n, a, b, c)
  integer, value :: n
  real(8) :: a(n), b(n), c(n), s
  k = 1
  s = abs(b(1))
  do i = 2, n
    if (abs(b(i)) > s) then
      s = abs(b(i))
      k = i
    end if
  end do
  a(1) = k
end subroutine

subroutine f_search(n, a, b, c)
  integer, value :: n
  real(8) :: a(n), b(n), c(n)
  do i = 1, n
    if (b(i) < 0) exit
  end do
  a(1) = i
end subroutine

subroutine f_gather(n, a, b, c)
  integer, value :: n
  real(8) :: a(n), b(n), c(n)
  do i = 1, n
    a(i) = b(int(100 * c(i)))
  end do
end subroutine

subroutine f_compress(n, a, b, c)
  integer, value :: n
  real(8) :: a(n), b(n), c(n)
  k = 0
  do i = 1, n
    if (b(i) > c(i)) then
      k = k + 1
      a(k) = b(i)
    end if
  end do
end subroutine

subroutine f_library(n, a, b, c)
  integer, value :: n
  real(8) :: a(n), b(n), c(n)
  do i = 1, n
    a(i) = exp(-b(i)) * sqrt(c(i))
  end do
end subroutine

subroutine f_complex(n, a, b, c)
  integer, value :: n
  complex(8) :: a(n / 2), b(n / 2), c(n / 2)
  do i = 1, n / 2
    a(i) = b(i) * c(i)
  end do
end subroutine

subroutine f_stencil(m, a, b, c)
  integer, value :: m
  real(8) :: a(m, m), b(m, m), c(m, m)
  do j = 2, m - 1
    do i = 2, m - 1
      a(i, j) = 0.25d0 * (b(i - 1, j) + b(i + 1, j) + b(i, j - 1) + b(i, j + 1))
    end do
  end do
end subroutine

subroutine f_product(m, a, b, c)
  integer, value :: m
  real(8) :: a(m, m), b(m, m), c(m, m)
  do j = 1, m
    do k = 1, m
      do i = 1, m
        a(i, j) = a(i, j) + b(i, k) * c(k, j)
      end do
    end do
  end do
end subroutine

subroutine f_triangle(m, a, b, c)
  integer, value :: m
  real(8) :: a(m, m), b(m, m), c(m, m)
  do j = 1, m
    do concurrent (i = 1:j)
      a(i, j) = b(j, i) + c(i, j)
    end do
  end do
end subroutine

subroutine f_sections(m, a, b, c)
  integer, value :: m
  real(8) :: a(m, m), b(m, m), c(m, m)
  a(2:, 2:) = b(:m - 1, 2:) - c(2:, :m - 1)
end subroutine

subroutine f_where(n, a, b, c)
  integer, value :: n
  real(8) :: a(n), b(n), c(n)
  where (b > c)
    a = b - c
  elsewhere
    a = 0
  end where
end subroutine

subroutine f_shifted(n, a, b, c)
  integer, value :: n
  real(8) :: a(n), b(n), c(n)
  a(:n - 1) = a(2:) + b(:n - 1)
end subroutine

subroutine f_assumed(m, a, b, c)
  integer, value :: m
  real(8) :: a(m, m), b(m, m), c(m, m)
  !dir$ noinline
  call update(a, b, c)
contains
  subroutine update(x, y, z)
    real(8) :: x(:, :), y(:, :), z(:, :)
    x = x * y + z
  end subroutine
end subroutine

subroutine f_allocated(n, a, b, c)
  integer, value :: n
  real(8) :: a(n), b(n), c(n)
  real(8), allocatable :: t(:)
  t = b
  do k = 1, 4
    t = t * c + 1
  end do
  a = t
end subroutine
