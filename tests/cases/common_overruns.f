C     OLD WAYS OF RUNNING FROM ONE MEMBER OF A COMMON BLOCK INTO OTHERS.
C     EACH HAS A BLOCK OF ITS OWN.
      PROGRAM OVER
      COMMON /SIZES/ NALL, NLATE
      CHARACTER*8 CARD
      CARD = '90'
      READ (CARD,*) NREAD
      NALL = 60
      IF (NREAD .GT. 0) NALL = 90
      CALL DIRECT
      CALL STORED
      CALL NESTED
      CALL INPUT(NREAD)
      CALL PLANES
      CALL BEFORE
      CALL BYLOC
      CALL TABLE
      CALL SYNTAX(NALL)
      CALL LISTIO
      CALL SAVING(NREAD)
      END
C
      SUBROUTINE RAMP(X, N)
      DIMENSION X(*)
      DO 10 I = 1, N
   10 X(I) = X(I)*0.5 + I
      END
C
      SUBROUTINE RELAY(X, N)
      DIMENSION X(N)
      CALL RAMP(X, N + N/2)
      END
C
      SUBROUTINE CLEAR(X, N)
      DIMENSION X(N)
      DO 10 I = 1, N
   10 X(I) = 0.
      END
C
      SUBROUTINE DIRECT
      COMMON /B1/ A(30), B(30), C(30)
      B(4) = 7.
      C(30) = 8.
      DO 10 I = 1, 90
   10 A(I) = 1.
      PRINT *, 'DIRECT', B(4), C(30)
      END
C
      SUBROUTINE STORED
      COMMON /SIZES/ NALL, NLATE
      COMMON /B2/ K, A(30), B(30), C(30)
      K = 1
      C(9) = 7.
      CALL RAMP(A, NALL)
      PRINT *, 'STORED', K, B(4), C(9)
      END
C
      SUBROUTINE NESTED
      COMMON /B3/ K, A(30), B(30)
      K = 2
      B(15) = 3.
      CALL RELAY(A, 30)
      PRINT *, 'NESTED', K, B(15), B(16)
      END
C
      SUBROUTINE INPUT(N)
      COMMON /B4/ A(30), B(30), C(29), COUNT
      B(2) = 5.
      COUNT = 6.
      CALL CLEAR(A, N)
      PRINT *, 'INPUT', B(2), COUNT
      END
C
      SUBROUTINE PLANES
      COMMON /B5/ X(30), Y(30), Z(30)
      DO 10 K = 1, 3
      DO 10 I = 1, 30
   10 X(I+30*(K-1)) = I*K
      PRINT *, 'PLANES', Y(7), Z(30)
      END
C
      SUBROUTINE BEFORE
      COMMON /B6/ EDGE, A(30)
      EDGE = 4.
      DO 10 I = 1, 30
   10 A(I) = A(I-1) + 1.
      PRINT *, 'BEFORE', A(30)
      END
C
      SUBROUTINE BYLOC
      COMMON /B7/ K, A(30), B(30), LAST
      K = 3
      B(30) = 2.
      N = (LOC(LAST) - LOC(A))/4
      CALL RAMP(A, N)
      PRINT *, 'BYLOC', N, B(30)
      END
C
      SUBROUTINE TABLE
      COMMON /B8/ P(3), Q(3), R(3)
      S = 0.
      DO 10 I = 1, 9
   10 S = S + P(I)*I
      PRINT *, 'TABLE', S
      END
C
      BLOCK DATA VALUES
      COMMON /B8/ P(3), Q(3), R(3)
      DATA P, Q, R /3*1., 3*2., 3*3./
      END
C
      SUBROUTINE SYNTAX(N)
      COMMON /B9/ K, A(30), B(60)
      K = 4
      CALL FILL(A, N)
      PRINT *, 'SYNTAX', K, B(60)
      END
C
      SUBROUTINE FILL(X, N)
      DIMENSION X(N)
      X = 9.
      END
C
      SUBROUTINE LISTIO
      COMMON /B10/ I1(2), I2(2), I3(2)
      CHARACTER*12 CARD
      CARD = '1 2 3 4 5 6'
      READ (CARD,*) (I1(I), I = 1, 6)
      PRINT *, 'LISTIO', I2, I3
      END
C
      SUBROUTINE SAVING(N)
      COMMON /B11/ A(30), B(60)
      DIMENSION KEEP(90)
      REAL KEEP
      B(60) = 11.
      DO 10 I = 1, N
   10 KEEP(I) = A(I)
      PRINT *, 'SAVING', KEEP(90)
      END
