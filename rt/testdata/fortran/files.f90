! Sequential, direct and stream files, positioning, and INQUIRE.
program files
  implicit none
  integer :: i, j, u, status, n(4)
  real(8) :: a(3, 2), b(6)
  logical :: there, opened
  character(12) :: word, access, form, position
  a = reshape([(i / 2d0, i = 1, 6)], shape(a))

  open(11, file='records', form='unformatted', status='new')
  write(11) a(:, 2:1:-1), 7
  write(11)
  write(11) 'text', [1, 2, 3, 4]
  backspace 11
  read(11) word(1:4), n(1:2)
  rewind 11
  read(11) b
  print *, b, word(1:4), n(1:2)
  read(11, iostat=status) i
  print *, status
  write(11) 5
  rewind 11
  do i = 1, 9
    read(11, end=10)
  end do
10 inquire(11, size=j, form=form, access=access)
  print *, i, j, form, access
  open(12, file='records', iostat=status)
  print *, status
  close(11, status='delete')
  inquire(file='records', exist=there, opened=opened)
  open(11, file='records', status='old', iostat=status, iomsg=word)
  print *, there, opened, status

  inquire(iolength=j) a, i
  open(newunit=u, file='table', access='direct', recl=j)
  write(u, rec=3) a, 3
  write(u, rec=1) -a, 1
  read(u, rec=3) b, i
  inquire(u, nextrec=n(1), recl=n(2), name=word)
  print *, u < 0, b(6), i, n(1:2), word
  write(u, rec=2, iostat=status) a, a
  print *, status
  close(u, status='delete')

  open(13, file='cards', access='direct', form='formatted', recl=8)
  write(13, '(i4)', rec=2) 20, 30
  read(13, '(i4, /, i4)', rec=2) i, j
  print *, i, j
  close(13, status='delete')

  open(14, file='bytes', access='stream')
  write(14) 1, 2, 3
  write(14, pos=5) 9
  inquire(14, pos=j)
  read(14, pos=1) n(1:3)
  read(14, iostat=status) i
  print *, j, n(1:3), status
  close(14, status='delete')

  write(15, *) 1
  write(15, *) 2
  endfile 15
  backspace 15
  backspace 15
  read(15, *) i
  close(15)
  open(15, file='fort.15', position='append')
  inquire(15, position=position)
  write(15, '(i2)') 3
  rewind 15
  read(15, *) n(1:3)
  print *, i, n(1:3), position
  close(15)
  open(15, file='fort.15', action='read')
  write(15, *, iostat=status) 1
  print *, status
  close(15, status='delete')
  inquire(16, opened=opened, exist=there, access=access)
  print *, opened, there, access
  open(16, file='part')
  write(16, '(a)', advance='no') 'abc'
  close(16)
  open(16, file='part')
  inquire(16, size=j)
  close(16, status='delete')
  print *, j

  ! A stream's last record stays unfinished, and a unit may be flushed once it is closed.
  open(16, file='part', access='stream', form='formatted')
  write(16, '(a)', advance='no') 'abc'
  write(16, '(a)', advance='no', pos=2) 'x'
  write(16, '(a)', advance='no') 'yz'
  close(16)
  flush 16
  call flush(16)
  inquire(file='part', size=j)
  print *, j
  open(16, file='/dev/null')
  write(16, *) j
  rewind 16
  close(16)
end program
