from numpy import array
def Ramplir(G,l,c):
    for i in range(1,l+1):
        for j in range(1,c+1):
            G[i,j]=sesir(0,1)
def sesir(a,b):
    n=int(input("doner un antier "))
    while(n<a)or(n>b):
        n=int(input("doner un antier "))
    return n
def voisin(G,l,c,i,j):
    n=0
    for x in range(i-1,i+2):
        for y in range(j-1,j+2):
            if(G[x,y]==1)and((x!=i)or(y!=j)):
                n=n+1
    return n
def Genaration(G,l,c,N):
    for i in range(1,l+1):
        for j in range(1,c+1):
            n=voisin(G,l,c,i,j)
            if(n==3)or((n==2)and(G[i,j]==1)):
                N[i,j]=1
            else:
                N[i,j]=0
def aficher(G,l,c):
    for i in range(1,l+1):
        for j in range(1,c+1):
            if(G[i,j]==1):
                print("#",end="")
            else:
                print(".",end="")
        print()
G=array([[0]*20]*20)
N=array([[0]*20]*20)
l=sesir(3,10)
c=sesir(3,10)
Ramplir(G,l,c)
g=sesir(1,10)
for k in range(g):
    Genaration(G,l,c,N)
    G=N.copy()
aficher(G,l,c)
print("Vivantes :",G.sum())
