from numpy import *
DX=[-1,-1,-1,0,0,1,1,1]
DY=[-1,0,1,-1,1,-1,0,1]
def remplir(m,nl,nc):
  for i in range(nl):
    for j in range(nc):
      m[i][j]=int(input("valeur: "))
      while not m[i][j] in [0,1]:
        m[i][j]=int(input("valeur: "))
def voisins(m,nl,nc,i,j):
  r=0
  for k in range(8):
    if nl>i+DX[k]>=0 and nc>j+DY[k]>=0:
      r+=m[i+DX[k]][j+DY[k]]
  return r
def generation(m,nl,nc,m2):
  regle=[[0,0,0,1,0,0,0,0,0],[0,0,1,1,0,0,0,0,0]]
  for i in range(nl):
    for j in range(nc):
      m2[i][j]=regle[m[i][j]][voisins(m,nl,nc,i,j)]
def afficher(m,nl,nc):
  for i in range(nl):
    for j in range(nc):
      print("#" if m[i][j] else ".",end="" if j<nc-1 else "\n")
def borne(a,b):
  n=a-1
  while n<a or b<n:
    n=int(input("n: "))
  return n
nl=borne(3,10)
nc=borne(3,10)
m=ndarray((nl,nc),int)
m2=ndarray((nl,nc),int)
remplir(m,nl,nc)
for g in arange(borne(1,10)):
  generation(m,nl,nc,m2)
  m=copy(m2)
  afficher(m,nl,nc)
  print("Vivantes :",sum(m))
