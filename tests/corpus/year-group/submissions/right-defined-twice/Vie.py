from numpy import array
G=array([[int]*10]*10)
N=array([[int]*10]*10)

def voisins(G,l,c,i,j):
    return G[i-1,j]+G[i+1,j]+G[i,j-1]+G[i,j+1]

def init(M,l,c):
    for i in range(l):
        for j in range(c):
            M[i,j]=0

def remplir(G,l,c):
    for i in range(l):
        for j in range(c):
            x=int(input("x="))
            while (x==0 or x==1)==False:
                x=int(input("x="))
            G[i,j]=x

# version corrigee
def voisins(G,l,c,i,j):
    p=0
    for x in range(-1,2):
        for y in range(-1,2):
            if i+x!=-1 and i+x!=l and j+y!=-1 and j+y!=c:
                if G[i+x,j+y]==1 and (x!=0 or y!=0):
                    p=p+1
    return p

def generation(G,l,c,N):
    for i in range(l):
        for j in range(c):
            p=voisins(G,l,c,i,j)
            if G[i,j]==1 and p==2:
                N[i,j]=1
            if p==3:
                N[i,j]=1

def afficher(G,l,c):
    for i in range(l):
        mot=""
        for j in range(c-1,-1,-1):
            if G[i,j]==1:
                mot="#"+mot
            else:
                mot="."+mot
        print(mot)

l=int(input("l="))
while (3<=l<=10)==False:
    l=int(input("l="))
c=int(input("c="))
while (3<=c<=10)==False:
    c=int(input("c="))
remplir(G,l,c)
g=int(input("g="))
while (1<=g<=10)==False:
    g=int(input("g="))
for t in range(g):
    init(N,l,c)
    generation(G,l,c,N)
    G[:l,:c]=N[:l,:c]
afficher(G,l,c)
p=0
for i in range(l):
    for j in range(c):
        p=p+G[i,j]
print("Vivantes",":",p)
