C     THERMAL BLOOMING OF A LASER BEAM IN A CROSS WIND.  THE PARAXIAL
C     WAVE EQUATION IS MARCHED BY SPLIT STEPS: DIFFRACTION BY FOURIER
C     TRANSFORMS, THEN REFRACTION BY THE AIR THAT THE BEAM HAS HEATED.
C     NEEDS: RUN-TIME TESTS FOR LINEARIZED SUBSCRIPTS, GEOMETRIC
C     INDUCTION VARIABLES, ARRAY PRIVATIZATION ACROSS CALLS, LINEAR
C     RECURRENCES, REDUCTIONS INTO ARRAYS, FUSION OF OUTER LOOPS.
#ifdef FULL
#define MLOGX 7
#define MLOGY 7
#define MSTEP 16
#else
#define MLOGX 5
#define MLOGY 4
#define MSTEP 4
#endif
      PROGRAM LASER
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      PARAMETER (NXD=2**MLOGX, NYD=2**MLOGY, LDD=NXD+1)
      COMPLEX*16 E, PX, PY
      COMMON /BEAM/ E(LDD*NYD), HEAT(LDD*NYD)
      COMMON /PHASE/ PX(NXD), PY(NYD)
      COMMON /PLANE/ DX, DY, DZ, NX, NY, LOGX, LOGY, LD
      COMMON /AIR/ ABSORB, BLOOM, WIND, SLEW
      DIMENSION S(5)
      LOGX = MLOGX
      LOGY = MLOGY
      NX = 2**LOGX
      NY = 2**LOGY
      LD = NX + 1
      DX = 10.D0/NX
      DY = 9.D0/NY
      DZ = 0.8D0/MSTEP
      ABSORB = 0.15D0
      BLOOM = 2.5D0
      WIND = 1.D0
      SLEW = 0.6D0
      CALL FRESNL(NX, DX, DZ, PX)
      CALL FRESNL(NY, DY, DZ, PY)
      CALL SOURCE(E)
      WRITE (6,900)
      DO 10 ISTEP = 1, MSTEP
         CALL DIFRAC(E)
         CALL WAKE(E, HEAT, WIND + SLEW*ISTEP*DZ)
         CALL REFRAC(E, HEAT)
         IF (MOD(ISTEP,MSTEP/4) .NE. 0) GO TO 10
         CALL SPOT(E, S)
         WRITE (6,910) ISTEP, S
   10 CONTINUE
      CALL BUCKET(E, S(2), S(3), HALF)
      WRITE (6,920) HALF
      STOP
  900 FORMAT (' STEP', 8X, 'POWER', 5X, 'CENTRE X', 5X, 'CENTRE Y',
     &        8X, 'WIDTH', 9X, 'PEAK')
  910 FORMAT (I5, 1P, 5E13.5)
  920 FORMAT (' RADIUS OF HALF THE POWER', 1P, E13.5)
      END
C
C     THE PROPAGATOR ALONG ONE AXIS.  IT IS STORED IN BIT-REVERSED
C     ORDER, SO THAT THE SPECTRUM NEED NEVER BE SORTED.
      SUBROUTINE FRESNL(N, D, DZ, P)
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      PARAMETER (PI=3.141592653589793D0)
      COMPLEX*16 P(N)
      DO 20 I = 1, N
         K = 0
         LEFT = I - 1
         M = N
   10    K = 2*K + MOD(LEFT,2)
         LEFT = LEFT/2
         M = M/2
         IF (M .GT. 1) GO TO 10
         IF (K .GT. N/2) K = K - N
         ANGLE = -0.5D0*DZ*(2.D0*PI*K/(N*D))**2
         P(I) = DCMPLX(COS(ANGLE)/N, SIN(ANGLE)/N)
   20 CONTINUE
      RETURN
      END
C
C     A FOCUSED GAUSSIAN BEAM, AIMED A LITTLE OFF THE AXIS.
      SUBROUTINE SOURCE(E)
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      PARAMETER (NXD=2**MLOGX)
      COMMON /PLANE/ DX, DY, DZ, NX, NY, LOGX, LOGY, LD
      COMPLEX*16 E(LD*NY), EX(NXD), EY
      DO 10 I = 1, NX
         X = (I - NX/2)*DX + 0.3D0
         EX(I) = EXP(DCMPLX(-0.5D0, -0.2D0)*X*X)
   10 CONTINUE
      DO 20 J = 1, NY
         Y = (J - NY/2)*DY - 0.2D0
         EY = EXP(DCMPLX(-0.55D0*Y*Y, 0.25D0*Y - 0.2D0*Y*Y))
      DO 20 I = 1, NX
         E(I+(J-1)*LD) = EX(I)*EY
   20 CONTINUE
      RETURN
      END
C
      SUBROUTINE DIFRAC(E)
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      PARAMETER (NXD=2**MLOGX, NYD=2**MLOGY)
      COMMON /PLANE/ DX, DY, DZ, NX, NY, LOGX, LOGY, LD
      COMPLEX*16 E(LD*NY), PX, PY
      COMMON /PHASE/ PX(NXD), PY(NYD)
      CALL FORWRD(E, LOGX, 1, NY, LD)
      CALL FORWRD(E, LOGY, LD, NX, 1)
      DO 10 J = 1, NY
      DO 10 I = 1, NX
         K = I + (J-1)*LD
         E(K) = E(K)*PX(I)*PY(J)
   10 CONTINUE
      CALL BACKWD(E, LOGY, LD, NX, 1)
      CALL BACKWD(E, LOGX, 1, NY, LD)
      RETURN
      END
C
C     LOT TRANSFORMS OF LENGTH 2**M, BY DECIMATION IN FREQUENCY.  THE
C     ELEMENTS OF ONE ARE INC APART; SUCCESSIVE ONES ARE JUMP APART.
      SUBROUTINE FORWRD(A, M, INC, LOT, JUMP)
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      PARAMETER (PI=3.141592653589793D0)
      COMPLEX*16 A(*), W, TURN, T
      N = 2**M
      NHALF = N
      DO 40 IPASS = 1, M
         NHALF = NHALF/2
         TURN = DCMPLX(COS(PI/NHALF), -SIN(PI/NHALF))
         W = (1.D0, 0.D0)
         DO 30 J = 0, NHALF-1
            DO 20 I = J, N-1, 2*NHALF
               IA = 1 + I*INC
               IB = IA + NHALF*INC
               DO 10 L = 1, LOT
                  T = A(IA) - A(IB)
                  A(IA) = A(IA) + A(IB)
                  A(IB) = W*T
                  IA = IA + JUMP
                  IB = IB + JUMP
   10          CONTINUE
   20       CONTINUE
            W = W*TURN
   30    CONTINUE
   40 CONTINUE
      RETURN
      END
C
C     THE WAY BACK, BY DECIMATION IN TIME, WITHOUT THE FACTOR 1/N.
      SUBROUTINE BACKWD(A, M, INC, LOT, JUMP)
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      PARAMETER (PI=3.141592653589793D0)
      COMPLEX*16 A(*), W, TURN, T
      N = 2**M
      NHALF = 1
      DO 30 IPASS = 1, M
         TURN = DCMPLX(COS(PI/NHALF), SIN(PI/NHALF))
         W = (1.D0, 0.D0)
         DO 20 J = 0, NHALF-1
            DO 10 I = J, N-1, 2*NHALF
            DO 10 L = 0, LOT-1
               K = 1 + I*INC + L*JUMP
               T = W*A(K+NHALF*INC)
               A(K+NHALF*INC) = A(K) - T
               A(K) = A(K) + T
   10       CONTINUE
            W = W*TURN
   20    CONTINUE
         NHALF = 2*NHALF
   30 CONTINUE
      RETURN
      END
C
C     THE STEADY WARMING OF AIR BLOWN ALONG EACH ROW.
      SUBROUTINE WAKE(E, HEAT, SPEED)
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      PARAMETER (NXD=2**MLOGX)
      COMMON /PLANE/ DX, DY, DZ, NX, NY, LOGX, LOGY, LD
      COMMON /LINE/ GLOW(NXD), TURNS(NXD)
      COMPLEX*16 E(LD*NY)
      DIMENSION HEAT(LD*NY)
      STAY = EXP(-0.1D0*DX/SPEED)
      DO 20 J = 1, NY
         K0 = (J-1)*LD
         CALL BRIGHT(NX, E(K0+1), GLOW)
         HEAT(K0+1) = 0.D0
         DO 10 I = 2, NX
            HEAT(K0+I) = STAY*HEAT(K0+I-1)
     &                 + 0.5D0*DX*(GLOW(I) + GLOW(I-1))/SPEED
   10    CONTINUE
   20 CONTINUE
      RETURN
      END
C
      SUBROUTINE BRIGHT(N, E, GLOW)
      COMPLEX*16 E(N)
      DOUBLE PRECISION GLOW(N)
      DO 10 I = 1, N
   10 GLOW(I) = DBLE(E(I))**2 + DIMAG(E(I))**2
      RETURN
      END
C
C     THE THERMAL LENS, THEN LOSSES TO THE AIR AND AT THE MESH EDGE.
      SUBROUTINE REFRAC(E, HEAT)
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      PARAMETER (NXD=2**MLOGX)
      COMMON /PLANE/ DX, DY, DZ, NX, NY, LOGX, LOGY, LD
      COMMON /AIR/ ABSORB, BLOOM, WIND, SLEW
      COMMON /LINE/ GLOW(NXD), TURNS(NXD)
      COMPLEX*16 E(LD*NY)
      DIMENSION HEAT(LD*NY)
      DO 30 J = 1, NY
         K0 = (J-1)*LD
         KS = (MAX(J-1,1) - 1)*LD
         KN = (MIN(J+1,NY) - 1)*LD
         DO 10 I = 1, NX
            TURNS(I) = -BLOOM*DZ*(0.8D0*HEAT(K0+I)
     &               + 0.1D0*(HEAT(KS+I) + HEAT(KN+I)))
   10    CONTINUE
         DO 20 I = 1, NX
   20    E(K0+I) = E(K0+I)*DCMPLX(COS(TURNS(I)), SIN(TURNS(I)))
   30 CONTINUE
      CLEAR = EXP(-0.5D0*ABSORB*DZ)
      DO 40 J = 1, NY
         EDGEY = (DBLE(2*J-NY-1)/NY)**8
      DO 40 I = 1, NX
         EDGEX = (DBLE(2*I-NX-1)/NX)**8
         K = I + (J-1)*LD
         E(K) = E(K)*(CLEAR/(1.D0 + 8.D0*DZ*(EDGEX + EDGEY)))
   40 CONTINUE
      RETURN
      END
C
C     POWER, CENTROID, RMS RADIUS AND PEAK IRRADIANCE.
      SUBROUTINE SPOT(E, S)
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      PARAMETER (NXD=2**MLOGX)
      COMMON /PLANE/ DX, DY, DZ, NX, NY, LOGX, LOGY, LD
      COMMON /LINE/ GLOW(NXD), TURNS(NXD)
      COMPLEX*16 E(LD*NY)
      DIMENSION S(5)
      DO 10 L = 1, 5
   10 S(L) = 0.D0
      DO 30 J = 1, NY
         CALL BRIGHT(NX, E(1+(J-1)*LD), GLOW)
         Y = (J - NY/2)*DY
         DO 20 I = 1, NX
            X = (I - NX/2)*DX
            S(1) = S(1) + GLOW(I)
            S(2) = S(2) + GLOW(I)*X
            S(3) = S(3) + GLOW(I)*Y
            S(4) = S(4) + GLOW(I)*(X*X + Y*Y)
            S(5) = MAX(S(5), GLOW(I))
   20    CONTINUE
   30 CONTINUE
      S(2) = S(2)/S(1)
      S(3) = S(3)/S(1)
      S(4) = SQRT(S(4)/S(1) - S(2)**2 - S(3)**2)
      S(1) = S(1)*DX*DY
      RETURN
      END
C
C     POWER IN RINGS ABOUT THE CENTROID, AND THE RADIUS HOLDING HALF.
      SUBROUTINE BUCKET(E, XC, YC, HALF)
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      PARAMETER (NXD=2**MLOGX, NRING=40, DR=0.2D0)
      COMMON /PLANE/ DX, DY, DZ, NX, NY, LOGX, LOGY, LD
      COMMON /LINE/ GLOW(NXD), TURNS(NXD)
      COMPLEX*16 E(LD*NY)
      DIMENSION RING(0:NRING)
      DO 10 L = 0, NRING
   10 RING(L) = 0.D0
      DO 20 J = 1, NY
         CALL BRIGHT(NX, E(1+(J-1)*LD), GLOW)
      DO 20 I = 1, NX
         R = SQRT(((I-NX/2)*DX - XC)**2 + ((J-NY/2)*DY - YC)**2)/DR
         L = MIN(INT(R) + 1, NRING-1)
         PART = MIN(R - (L-1), 1.D0)
         RING(L) = RING(L) + (1.D0 - PART)*GLOW(I)
         RING(L+1) = RING(L+1) + PART*GLOW(I)
   20 CONTINUE
      DO 30 L = 1, NRING
   30 RING(L) = RING(L) + RING(L-1)
      GOAL = 0.5D0*RING(NRING)
      DO 40 L = 1, NRING-1
         IF (RING(L) .GE. GOAL) GO TO 50
   40 CONTINUE
   50 HALF = DR*(L - 0.5D0 - (RING(L) - GOAL)/(RING(L) - RING(L-1)))
      RETURN
      END
