! Formatted, list-directed and namelist input, with their conditions.
program edit_input
  implicit none
  type point
    integer :: id = 0
    real :: at(2) = 0
    character(3) :: tag = 'old'
  end type
  integer :: i, j, k, n(5), status, size
  integer(1) :: small
  real :: x, y, grid(2, 2)
  real(8) :: d
  complex :: z
  logical :: p, q
  character(6) :: s, t
  character(40) :: line, lines(4)
  type(point) :: pt, pts(2)
  namelist /setup/ n, x, s, p, z, grid, pts

  line = ' 12 3 -4 1 2     ff 101'
  read(line, '(i3, i2, i3, bz, i4, bn, i4, z3, b4)') n, i, j
  print *, n, i, j
  line = '12345 1.5e2 25-1  1.d0  -inf 7.5'
  read(line, '(f5.2, e6.0, f5.1, d6.1)') x, y, grid(1, 1), d
  print *, x, y, grid(1, 1), d
  read(line, '(t23, f6.0, 2p, f4.0)') x, y
  print *, x, y
  line = 'abcdefghij .TRUE. f'
  read(line, '(a2, a8, l7, l2)') s, t, p, q
  print *, s, t, p, q
  s = '12'
  read(s, '(bz, i8)') i
  print *, i
  line = '12,345,'
  read(line, '(2i6)') i, j
  print *, i, j

  n = -1
  line = '1, , 2*7 / 9'
  read(line, *) n
  print *, n
  lines = [character(40) :: '2* 3 ''it''''s'' word', '(1.5,', ' -2) T', '.false. 1e-3,']
  read(lines, *) i, j, k, s, t, z, p, q, x
  print *, i, j, k, s, t, z, p, q, x
  line = '1,5;2,25'
  read(line, *, decimal='comma') x, y
  print *, x, y
  line = '4 1.5 2.5 new'
  read(line, *) pt
  print *, pt

  line = 'x1'
  read(line, '(i2)', iostat=status) i
  print *, status
  read(line, *, iostat=status) i
  print *, status
  read(line, *, iostat=status) x
  print *, status
  line = '300'
  read(line, *, iostat=status) small
  print *, status
  read(line, *, iostat=status, iomsg=lines(1)) i, j
  print *, status, i, trim(lines(1))
  write(s, '(i9)', iostat=status) 1
  print *, status
  write(line, '(f5.1)', iostat=status) 1
  print *, status

  line = '+'
  read(line, '(i5)') i
  line = '&setup grid(2, 1) = 5, 6, 7 /'
  grid = 0
  read(line, setup)
  print *, i, grid

  open(10, status='scratch')
  write(10, '(a)') 'hello world', '! a comment', '&other n = 9 /', '&SETUP n = 2*1, 3 n(5) = 8, x=2.5 ! why', &
    ' s = "a b", p = T z = (1, 2), grid(:, 2) = 3 4', ' pts(2)%at(2) = 6, pts(1) = 1, 2, 3, "abc" /'
  rewind 10
  read(10, '(a4)', advance='no', size=size) s
  read(10, '(a)', advance='no', size=i, iostat=status) line
  print *, s, size, trim(line), i, status
  grid = 0
  read(10, setup)
  write(*, setup)
  read(10, *, end=10) i
  print *, 'not reached'
10 print *, 'end'
end program
