C     AN ELECTROSTATIC PLASMA OF TWO BEAMS IN TWO DIMENSIONS, BY PARTICLES
C     IN CELLS. THE PARTICLES ARE TAKEN IN BLOCKS THROUGH WORK ARRAYS.
C     NEEDS: REDUCTIONS INTO ARRAYS WITH SEVERAL STATEMENTS, ARRAY
C     PRIVATIZATION ACROSS CALLS, A HISTOGRAM.
#ifdef FULL
#define MGRID 32
#define MPART 32768
#define MSTEP 4
#else
#define MGRID 8
#define MPART 256
#define MSTEP 2
#endif
      PROGRAM BEAMS
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      PARAMETER (NGD=MGRID, NPD=MPART, LBLK=64)
      COMMON /PARTS/ X(NPD), Y(NPD), VX(NPD), VY(NPD)
      COMMON /FIELD/ RHO(0:NGD,0:NGD), EX(0:NGD,0:NGD), EY(0:NGD,0:NGD),
     &               POT(NGD,NGD)
      COMMON /PARAM/ DT, QPART, BZ, NG, NP
      DIMENSION NV(12)
      NG = NGD
      NP = NPD
      DT = 0.2D0
      BZ = 0.1D0
      QPART = DBLE(NG*NG)/NP
      CALL MODES(NG)
      CALL LOAD
      DO 10 ISTEP = 1, MSTEP
         CALL CHARGE
         CALL POISSN(RHO, POT, NG, EFIELD)
         CALL GRAD(POT, EX, EY, NG)
         CALL PUSH(EKIN, PX)
         WRITE (6,900) ISTEP, EFIELD, EKIN, PX
   10 CONTINUE
      CALL SPEEDS(VX, NP, NV)
      WRITE (6,910) NV
      STOP
  900 FORMAT (' STEP', I3, '  FIELD', 1PE13.5, '  KINETIC', E14.6,
     &        '  MOMENTUM', E12.4)
  910 FORMAT (' SPEEDS', 12I6)
      END
C
C     A QUIET START, WITH A RIPPLE IN THE DENSITY.
      SUBROUTINE LOAD
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      PARAMETER (NPD=MPART)
      COMMON /PARTS/ X(NPD), Y(NPD), VX(NPD), VY(NPD)
      COMMON /PARAM/ DT, QPART, BZ, NG, NP
      DO 10 I = 1, NP
         S = (I - 0.5D0)/NP
         X(I) = NG*(S + 0.3D0*S*(1.D0-S)*(0.5D0-S))
         Y(I) = NG*(MOD(I*1597,2584) + 0.5D0)/2584.D0
         VX(I) = 1.7D0*MOD(I,2) - 0.8D0 + 0.011D0*(MOD(I*7,31) - 15)
         VY(I) = 0.013D0*(MOD(I*11,29) - 14)
   10 CONTINUE
      RETURN
      END
C
C     THE HARTLEY BASIS, AND THE EIGENVALUES OF THE SECOND DIFFERENCE.
      SUBROUTINE MODES(N)
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      PARAMETER (NGD=MGRID)
      COMMON /BASIS/ CAS(NGD,NGD), EIG(NGD)
      DO 20 K = 1, N
         T = 6.283185307179586D0*(K-1)/N
         EIG(K) = 2.D0 - 2.D0*COS(T)
         DO 10 I = 1, N
   10    CAS(I,K) = SQRT(2.D0/N)*SIN(T*(I-1) + 0.7853981633974483D0)
   20 CONTINUE
      RETURN
      END
C
C     THE CELL OF EACH PARTICLE OF A BLOCK, AND ITS PLACE IN THE CELL.
      SUBROUTINE LOCATE(X, Y, N)
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      PARAMETER (LBLK=64)
      DIMENSION X(N), Y(N)
      COMMON /BLOCK/ FX(LBLK), FY(LBLK), AX(LBLK), AY(LBLK), IX(LBLK),
     &               IY(LBLK)
      DO 10 L = 1, N
         IX(L) = INT(X(L))
         IY(L) = INT(Y(L))
         FX(L) = X(L) - IX(L)
         FY(L) = Y(L) - IY(L)
   10 CONTINUE
      RETURN
      END
C
      SUBROUTINE CHARGE
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      PARAMETER (NGD=MGRID, NPD=MPART, LBLK=64)
      COMMON /PARTS/ X(NPD), Y(NPD), VX(NPD), VY(NPD)
      COMMON /FIELD/ RHO(0:NGD,0:NGD), EX(0:NGD,0:NGD), EY(0:NGD,0:NGD),
     &               POT(NGD,NGD)
      COMMON /PARAM/ DT, QPART, BZ, NG, NP
      COMMON /BLOCK/ FX(LBLK), FY(LBLK), AX(LBLK), AY(LBLK), IX(LBLK),
     &               IY(LBLK)
      DO 10 J = 0, NG
      DO 10 I = 0, NG
   10 RHO(I,J) = 0.D0
      DO 30 IP = 1, NP, LBLK
         N = MIN(LBLK, NP-IP+1)
         CALL LOCATE(X(IP), Y(IP), N)
         DO 20 L = 1, N
            I = IX(L)
            J = IY(L)
            UP = QPART*FY(L)
            DN = QPART - UP
            RHO(I,J) = RHO(I,J) + (1.D0-FX(L))*DN
            RHO(I+1,J) = RHO(I+1,J) + FX(L)*DN
            RHO(I,J+1) = RHO(I,J+1) + (1.D0-FX(L))*UP
            RHO(I+1,J+1) = RHO(I+1,J+1) + FX(L)*UP
   20    CONTINUE
   30 CONTINUE
      DO 40 J = 0, NG
   40 RHO(0,J) = RHO(0,J) + RHO(NG,J)
      DO 50 I = 0, NG-1
   50 RHO(I,0) = RHO(I,0) + RHO(I,NG)
      RETURN
      END
C
      SUBROUTINE POISSN(RHO, POT, N, ENERGY)
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      PARAMETER (NGD=MGRID)
      DIMENSION RHO(N+1,*), POT(N,N), T(NGD,NGD)
      COMMON /BASIS/ CAS(NGD,NGD), EIG(NGD)
      CALL TRANSF(RHO, N+1, T, N)
      CALL TRANSF(T, N, POT, N)
      POT(1,1) = 0.D0
      ENERGY = 0.D0
      DO 10 J = 1, N
      DO 10 I = 1, N
         G = 1.D0/MAX(EIG(I) + EIG(J), 1.D-9)
         ENERGY = ENERGY + 0.5D0*G*POT(I,J)**2
         POT(I,J) = G*POT(I,J)
   10 CONTINUE
      CALL TRANSF(POT, N, T, N)
      CALL TRANSF(T, N, POT, N)
      RETURN
      END
C
C     TRANSFORMS EACH ROW OF A INTO A COLUMN OF B.
      SUBROUTINE TRANSF(A, LDA, B, N)
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      PARAMETER (NGD=MGRID)
      DIMENSION A(LDA,N), B(N,N)
      COMMON /BASIS/ CAS(NGD,NGD), EIG(NGD)
      DO 30 I = 1, N
         DO 10 K = 1, N
   10    B(K,I) = 0.D0
         DO 20 J = 1, N
         DO 20 K = 1, N
   20    B(K,I) = B(K,I) + CAS(K,J)*A(I,J)
   30 CONTINUE
      RETURN
      END
C
      SUBROUTINE GRAD(POT, EX, EY, N)
      DOUBLE PRECISION POT(0:N-1,0:N-1), EX(0:N,0:N), EY(0:N,0:N)
      DO 10 J = 0, N
      DO 10 I = 0, N
         I0 = MOD(I,N)
         J0 = MOD(J,N)
         EX(I,J) = 0.5D0*(POT(MOD(I+N-1,N),J0) - POT(MOD(I+1,N),J0))
         EY(I,J) = 0.5D0*(POT(I0,MOD(J+N-1,N)) - POT(I0,MOD(J+1,N)))
   10 CONTINUE
      RETURN
      END
C
      SUBROUTINE INTERP(E, LD, A, N)
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      PARAMETER (LBLK=64)
      DIMENSION E(0:*), A(N)
      COMMON /BLOCK/ FX(LBLK), FY(LBLK), SPARE(2*LBLK), IX(LBLK),
     &               IY(LBLK)
      DO 10 L = 1, N
         K = IX(L) + LD*IY(L)
         BELOW = E(K) + FX(L)*(E(K+1) - E(K))
         ABOVE = E(K+LD) + FX(L)*(E(K+LD+1) - E(K+LD))
         A(L) = BELOW + FY(L)*(ABOVE - BELOW)
   10 CONTINUE
      RETURN
      END
C
C     BORIS'S ROTATION BETWEEN TWO HALF KICKS.
      SUBROUTINE PUSH(EKIN, PX)
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      PARAMETER (NGD=MGRID, NPD=MPART, LBLK=64)
      COMMON /PARTS/ X(NPD), Y(NPD), VX(NPD), VY(NPD)
      COMMON /FIELD/ RHO(0:NGD,0:NGD), EX(0:NGD,0:NGD), EY(0:NGD,0:NGD),
     &               POT(NGD,NGD)
      COMMON /PARAM/ DT, QPART, BZ, NG, NP
      COMMON /BLOCK/ FX(LBLK), FY(LBLK), AX(LBLK), AY(LBLK), IX(LBLK),
     &               IY(LBLK)
      T = 0.5D0*DT*BZ
      S = 2.D0*T/(1.D0 + T*T)
      EKIN = 0.D0
      PX = 0.D0
      DO 20 IP = 1, NP, LBLK
         N = MIN(LBLK, NP-IP+1)
         CALL LOCATE(X(IP), Y(IP), N)
         CALL INTERP(EX, NG+1, AX, N)
         CALL INTERP(EY, NG+1, AY, N)
         DO 10 L = 1, N
            I = IP + L - 1
            U = VX(I) + 0.5D0*DT*AX(L)
            V = VY(I) + 0.5D0*DT*AY(L)
            VX(I) = U + S*(V - T*U) + 0.5D0*DT*AX(L)
            VY(I) = V - S*(U + T*V) + 0.5D0*DT*AY(L)
            EKIN = EKIN + 0.5D0*QPART*(U*U + V*V)
            PX = PX + QPART*VX(I)
            X(I) = X(I) + DT*VX(I)
            Y(I) = Y(I) + DT*VY(I)
            IF (X(I) .LT. 0.D0) X(I) = X(I) + NG
            IF (X(I) .GE. NG) X(I) = X(I) - NG
            IF (Y(I) .LT. 0.D0) Y(I) = Y(I) + NG
            IF (Y(I) .GE. NG) Y(I) = Y(I) - NG
   10    CONTINUE
   20 CONTINUE
      RETURN
      END
C
      SUBROUTINE SPEEDS(V, N, NV)
      DOUBLE PRECISION V(N)
      INTEGER NV(12)
      DO 10 K = 1, 12
   10 NV(K) = 0
      DO 20 I = 1, N
         K = MAX(1, MIN(12, INT(3.D0*V(I) + 7.D0)))
         NV(K) = NV(K) + 1
   20 CONTINUE
      RETURN
      END
